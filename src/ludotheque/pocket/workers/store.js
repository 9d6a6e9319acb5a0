/** The pages of the SQLite file, in IndexedDB. A write is all or nothing, and on the disk before it returns. */

const SPARE_BYTES = 524_288;
/** The most that `crypto.getRandomValues` gives at once. */
const RANDOM_BYTES = 65_536;
/** The fault of a write to a store that was emptied, or written by something else, since it was read. */
export const CHANGED = "StoreChanged";
export const FULL = "QuotaExceededError";

export class PageStore {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** How many writes the store has had. */
    this.revision = 0;
    this.hasSpareRoom = false;
  }

  /** The whole file, which is empty on the first visit. */
  async read() {
    const transaction = await this.begin("readonly");
    const [pages, metadata] = [transaction.objectStore("pages"), transaction.objectStore("metadata")];
    const [numbers, contents] = [pages.getAllKeys(), pages.getAll()];
    const [revision, spare] = [metadata.get("revision"), metadata.count("spare")];
    await completion(transaction);
    this.revision = revision.result ?? 0;
    this.hasSpareRoom = spare.result > 0;
    const size = contents.result[0]?.length ?? 0;
    const file = new Uint8Array(Number(numbers.result.at(-1) ?? 0) * size);
    for (const [index, page] of contents.result.entries()) file.set(page, (Number(numbers.result[index]) - 1) * size);
    return file;
  }

  /**
   * Stores pages, and drops those past `count`. Returns the name of any fault.
   * @param {[number, Uint8Array][]} pages By number, from 1.
   * @param {number} count
   * @returns {Promise<string>}
   */
  async write(pages, count) {
    // Safari may lose its connection while the page sleeps, and only a new one works then.
    const fault = await this.tryWrite(pages, count);
    return ["", FULL, CHANGED].includes(fault) ? fault : this.tryWrite(pages, count);
  }

  /**
   * @param {[number, Uint8Array][]} pages
   * @param {number} count
   */
  async tryWrite(pages, count) {
    try {
      const transaction = await this.begin("readwrite");
      const [stored, metadata] = [transaction.objectStore("pages"), transaction.objectStore("metadata")];
      await abortedOnFault(transaction, async () => {
        if (((await result(metadata.get("revision"))) ?? 0) !== this.revision) throw new DOMException("", CHANGED);
        for (const [number, page] of pages) stored.put(page, number);
        stored.delete(IDBKeyRange.lowerBound(count, true));
        metadata.put(this.revision + 1, "revision");
      });
      this.revision += 1;
      return "";
    } catch (error) {
      this.database?.close();
      this.database = null;
      return (error instanceof Error && error.name) || "UnknownError";
    }
  }

  /** Deleting a game is a write too, so random bytes hold room for the day when the store is full. */
  keepSpareRoom() {
    if (this.hasSpareRoom) return;
    const spare = new Uint8Array(SPARE_BYTES);
    for (let start = 0; start < SPARE_BYTES; start += RANDOM_BYTES)
      crypto.getRandomValues(spare.subarray(start, start + RANDOM_BYTES));
    this.tryMetadata((metadata) => metadata.put(spare, "spare")).then((kept) => {
      this.hasSpareRoom = kept;
    });
  }

  /** Whether there was any left. The next write waits for it to be free. */
  releaseSpareRoom() {
    if (!this.hasSpareRoom) return false;
    this.hasSpareRoom = false;
    this.releasing = this.tryMetadata((metadata) => metadata.delete("spare"));
    return true;
  }

  /** @param {(metadata: IDBObjectStore) => unknown} change */
  async tryMetadata(change) {
    try {
      const transaction = await this.begin("readwrite");
      await abortedOnFault(transaction, () => change(transaction.objectStore("metadata")));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {IDBTransactionMode} mode */
  async begin(mode) {
    await this.releasing;
    this.database ??= await this.connect();
    return this.database.transaction(["pages", "metadata"], mode, { durability: "strict" });
  }

  async connect() {
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () => {
      for (const name of ["pages", "metadata"]) opening.result.createObjectStore(name);
    };
    const database = await result(opening);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    return database;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Does some work and waits for its transaction, which would otherwise commit the half that came before a fault.
 * @param {IDBTransaction} transaction
 * @param {() => unknown} work
 */
async function abortedOnFault(transaction, work) {
  const worked = (async () => work())();
  worked.catch(() => transaction.error || transaction.abort());
  const outcomes = await Promise.allSettled([worked, completion(transaction)]);
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
