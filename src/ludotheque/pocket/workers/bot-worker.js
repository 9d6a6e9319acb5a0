/** The table's handle on the second worker, `bots.js`. It takes one call at a time, and starts again once stopped. */

export class BotWorker {
  constructor() {
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Promise<unknown>} */
    this.started = Promise.resolve();
    /** @type {(answer: Uint8Array | undefined) => void} */
    this.answered = () => {};
  }

  async start() {
    if (!this.worker) {
      this.worker = new Worker(new URL("bots.js", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }) => (data ? this.answered(data) : this.stop());
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
      };
      this.started = this.nextAnswer();
    }
    await this.started;
  }

  /**
   * The pickled answer, or nothing if the worker is gone.
   * @param {Uint8Array} request
   */
  async call(request) {
    if (!this.worker) return undefined;
    this.worker.postMessage(request);
    return this.nextAnswer();
  }

  stop() {
    this.worker?.terminate();
    this.worker = null;
    this.answered(undefined);
  }

  /** @returns {Promise<Uint8Array | undefined>} */
  nextAnswer() {
    return new Promise((resolve) => {
      this.answered = resolve;
    });
  }
}
