/** The addresses of pages, and moving between them without loading the shell again. Each move is a "popstate" event. */

import { transport } from "./transport.js";

let arrival = Promise.resolve();

/** @param {() => Promise<void>} router Shows the page that the address names. */
export function startRouting(router) {
  window.addEventListener("popstate", () => {
    arrival = router();
  });
  document.addEventListener("click", followLink);
  return router();
}

/**
 * What a link to a page must hold.
 * @param {string} address Such as "/game/<id>/lesson?step=2".
 */
export function pageUrl(address) {
  return transport.pagePrefix + address;
}

/** The address of the page that is shown. */
export function here() {
  if (!transport.pagePrefix) return new URL(location.href);
  return new URL(location.origin + location.hash.replace(/^#?\/?/, "/"));
}

/**
 * Resolves once the page is shown.
 * @param {string} address
 */
export function navigate(address) {
  // A link that is tapped again while its page loads is still one step of the history.
  if (new URL(address, here()).href !== here().href) history.pushState(null, "", pageUrl(address));
  window.dispatchEvent(new PopStateEvent("popstate"));
  return arrival;
}

/**
 * Gives the page that is shown another address.
 * @param {string} address
 */
export function replaceAddress(address) {
  history.replaceState(null, "", pageUrl(address));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest(`a[href^='${pageUrl("/")}']:not([download])`);
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    navigate(String(link.getAttribute("href")).slice(transport.pagePrefix.length));
  }
}
