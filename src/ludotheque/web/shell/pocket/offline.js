/** Storing the site on the device through its service worker, and changing to a newer version between games. */

import { here } from "../navigation.js";
import { ROOT, setStatus, status } from "./status.js";

const RETRY_MS = 5000;
const UPDATE_MS = 2000;
/** A browser puts off the change of version while the old one is serving files, by when a game may have begun. */
const QUIET_MS = 3000;

let lastFetch = 0;
new PerformanceObserver(() => {
  lastFetch = performance.now();
}).observe({ type: "resource" });

/** Resolves once every file that the page or a worker asks for comes from one stored version. */
export async function storeSite() {
  const { serviceWorker } = navigator;
  const controlled = Boolean(serviceWorker.controller);
  if (!controlled) setStatus({ offline: "downloading" });
  new BroadcastChannel(`ludotheque downloads ${ROOT}`).onmessage = ({ data }) => followDownload(data);
  serviceWorker.onmessage = ({ ports }) => ports[0].postMessage(isIdle());
  let { controller } = serviceWorker;
  serviceWorker.oncontrollerchange = () => {
    if (controller) location.reload();
    controller = serviceWorker.controller;
  };
  const stored = keepTrying();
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

async function keepTrying() {
  while (!(await tryToStore().catch(failed))) {
    setStatus({ offline: "interrupted" });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  setStatus({ offline: "ready", ...(!status.started && status.obstacle === "store_full" && { obstacle: null }) });
  navigator.storage.persist().then((lasting) => setStatus({ lasting }));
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

let watching = false;

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  if (watching) return;
  watching = true;
  // Without a network there is nothing to find. An app on the home screen is woken far more often than it is started.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
  setInterval(() => isIdle() && registration.waiting?.postMessage("update"), UPDATE_MS);
}

/** Whether reloading would interrupt nothing. */
function isIdle() {
  if (performance.now() - lastFetch < QUIET_MS) return false;
  return Boolean(status.obstacle) || (here().pathname === "/" && !document.querySelector("dialog[open]"));
}
