/**
 * The pocket edition's service worker: it stores one version of the site, and serves only that one.
 * `pocket/site/page.py` puts it at the site's root, below a line that defines SITE.
 */

/** @typedef {{sha256: string, bytes: number, type: string, optional: boolean}} SiteFile */
/** @type {any} TypeScript cannot load the types of a worker beside those of a page. */
const scope = self;
/** @type {{version: string, files: Record<string, SiteFile>}} */
const { version, files } = scope.SITE;
const ROOT = scope.registration.scope;
/** Versions share one cache, where a file goes by its hash: an update, or a second try, fetches only what is missing. */
const cache = caches.open(`ludotheque ${ROOT}`);
const downloads = new BroadcastChannel(`ludotheque downloads ${ROOT}`);
const DOWNLOADS_AT_ONCE = 6;
const ANSWER_MS = 1000;

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(storeSite()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherVersions()));

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = decodeURIComponent(address.slice(ROOT.length)) || "index.html";
  if (address.startsWith(ROOT) && Object.hasOwn(files, path)) event.respondWith(serve(path));
});

scope.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(event.data === "update" ? takeOverIfIdle() : confirmStored(event.ports[0]));
});

/** @param {string} path */
function urlOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}

/** @param {string} path */
function keyOf(path) {
  return `${urlOf(path)}?${files[path].sha256}`;
}

/** @param {string} path */
async function serve(path) {
  const stored = await (await cache).match(keyOf(path));
  if (stored) return stored;
  const response = await download(path);
  // A full store need not stop a file that has come.
  await (await cache).put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

/**
 * Rejects unless the host gives this version's file.
 * @param {string} path
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(path, onBytes) {
  const { sha256, type } = files[path];
  const response = await fetch(urlOf(path), { cache: "no-cache" });
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes?.(part.value.length);
  }
  const contents = await new Blob(parts).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${path} is not of version ${version}`);
  return new Response(contents, { headers: { "content-type": type } });
}

/** Fetches the files that are missing, and tells the pages how far it has got. */
async function storeSite() {
  const size = (/** @type {string[]} */ paths) => paths.reduce((sum, path) => sum + files[path].bytes, 0);
  try {
    const stored = new Set((await (await cache).keys()).map(({ url }) => url));
    const needed = Object.keys(files).filter((path) => !files[path].optional);
    const missing = needed.filter((path) => !stored.has(keyOf(path))).sort((a, b) => files[a].bytes - files[b].bytes);
    const total = size(needed);
    let [left, percent] = [size(missing), -1];
    const count = (/** @type {number} */ bytes) => {
      left -= bytes;
      const reached = Math.floor(100 * (1 - left / total));
      if (reached !== percent) downloads.postMessage({ percent: reached });
      percent = reached;
    };
    const downloadMissing = async () => {
      for (let path = missing.pop(); path; path = missing.pop()) {
        await (await cache).put(keyOf(path), await download(path, count));
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadMissing));
    for (const end of ends) if (end.status === "rejected") throw end.reason;
  } catch (error) {
    downloads.postMessage({ failure: /** @type {Error} */ (error).name });
    throw error;
  }
}

/** @param {MessagePort} page */
async function confirmStored(page) {
  await scope.clients.claim();
  const stored = await storeSite().then(
    () => true,
    () => false,
  );
  page.postMessage({ version, stored });
}

async function dropOtherVersions() {
  // A still newer version may be counting on some of those files.
  if (scope.registration.installing || scope.registration.waiting) return;
  const own = new Set(Object.keys(files).map(keyOf));
  const others = (await (await cache).keys()).filter(({ url }) => !own.has(url));
  await Promise.all(others.map(async (key) => (await cache).delete(key)));
}

/** Replaces the version in use, if every tab says that it can reload. */
async function takeOverIfIdle() {
  /** @type {any[]} */
  const tabs = await scope.clients.matchAll({ includeUncontrolled: true, type: "window" });
  const answers = tabs.filter(({ url }) => [ROOT, `${ROOT}index.html`].includes(url.split(/[?#]/)[0])).map(isIdle);
  if ((await Promise.all(answers)).every(Boolean)) await scope.skipWaiting();
}

/** @param {any} tab One that does not answer may be asleep with a game on its screen. */
function isIdle(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("idle?", [port2]);
    setTimeout(() => resolve(false), ANSWER_MS);
  });
}
