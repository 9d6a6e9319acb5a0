/** Storing the site on the device through its service worker. */

import { ROOT, setStatus, status } from "./status.js";
import { followVersionChanges, watchForUpdates } from "./updates.js";

const RETRY_MS = 5000;

/** Resolves once every file that the page or a worker asks for comes from one stored version. */
export async function storeSite() {
  const controlled = Boolean(navigator.serviceWorker.controller);
  if (!controlled) setStatus({ offline: "downloading" });
  new BroadcastChannel(`ludotheque downloads ${ROOT}`).onmessage = ({ data }) => followDownload(data);
  followVersionChanges();
  const stored = storeWithRetries();
  if (!controlled) await stored;
}

/** @param {{percent?: number, failure?: string}} news */
function followDownload({ percent, failure }) {
  // An update comes in silence, and one that fails leaves this version as it is.
  if (status.offline === "ready" || status.offline === "unknown") return;
  if (percent !== undefined) setStatus({ offline: "downloading", percent });
  else if (failure === "QuotaExceededError" && !status.started) setStatus({ obstacle: "store_full" });
  else if (failure === "SecurityError") setStatus({ obstacle: "store_forbidden" });
}

async function storeWithRetries() {
  while (!(await tryToStore().catch(failed))) {
    setStatus({ offline: "interrupted" });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  setStatus({ offline: "ready", ...(!status.started && status.obstacle === "store_full" && { obstacle: null }) });
  // Some builds of WebKit have no storage manager.
  navigator.storage?.persist().then((lasting) => setStatus({ lasting }));
}

/** @param {Error} error A TypeError is the network's. */
function failed(error) {
  if (!(error instanceof TypeError)) setStatus({ obstacle: "store_forbidden", detail: error.message });
  return false;
}

async function tryToStore() {
  const known = await navigator.serviceWorker.getRegistration(ROOT);
  const registration =
    known?.active && known.scope === ROOT.href
      ? known
      : await navigator.serviceWorker.register(new URL("service-worker.js", ROOT), { updateViaCache: "none" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state !== "activated") return false;
  watchForUpdates(registration);
  const { version, stored } = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("stored?", [port2]);
  });
  // This page came from the host, which has changed since the site was stored, or while it was.
  if (version !== document.documentElement.dataset.version) await new Promise(() => location.reload());
  return stored;
}
