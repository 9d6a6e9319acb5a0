/** Moving between pages without loading the shell again. Each move is a "popstate" event. */

let arrival = Promise.resolve();

/** @param {() => Promise<void>} router Shows the page that the address names. */
export function startRouting(router) {
  window.addEventListener("popstate", () => {
    arrival = router();
  });
  return router();
}

/**
 * Resolves once the page is shown.
 * @param {string} path
 */
export function navigate(path) {
  // A link that is tapped again while its page loads is still one step of the history.
  if (new URL(path, location.href).href !== location.href) history.pushState(null, "", path);
  window.dispatchEvent(new PopStateEvent("popstate"));
  return arrival;
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='/']:not([download])");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    navigate(link.getAttribute("href") ?? "/");
  }
});
