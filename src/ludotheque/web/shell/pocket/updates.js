/** Changing to a newer version of the site, between games. */

import { here } from "../navigation.js";
import { status } from "./status.js";

const UPDATE_MS = 2000;
/** A browser puts off the change of version while the old one is serving files, by when a game may have begun. */
const QUIET_MS = 3000;

let lastFetch = 0;
new PerformanceObserver(() => {
  lastFetch = performance.now();
}).observe({ type: "resource" });

/** Tells a newer service worker whether this tab can reload, and reloads once that one has taken over. */
export function followVersionChanges() {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.onmessage = ({ ports }) => ports[0].postMessage(isIdle());
  serviceWorker.oncontrollerchange = () => {
    if (controller) location.reload();
    controller = serviceWorker.controller;
  };
}

let watching = false;

/** @param {ServiceWorkerRegistration} registration */
export function watchForUpdates(registration) {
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
