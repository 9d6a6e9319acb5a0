/** Dragging a piece with a finger or a mouse. A press that does not travel stays an ordinary click. */

const SLACK_PIXELS = 8;

/**
 * Call from `pointerdown`. The pressed element needs `touch-action: none`, and places to drop on have `data-drop`.
 * @param {PointerEvent} press
 * @param {object} gesture
 * @param {Element | null} [gesture.piece] What follows the pointer, if not the pressed element.
 * @param {() => void} [gesture.start] The press has become a drag.
 * @param {(place: string | null) => void} gesture.drop Gets the `data-drop` of the place under the pointer.
 */
export function drag(press, { piece, start, drop }) {
  if (press.button !== 0) return;
  const moved = /** @type {HTMLElement | SVGGraphicsElement} */ (piece ?? press.currentTarget);
  const scale = (moved.parentNode instanceof SVGGraphicsElement && moved.parentNode.getScreenCTM()?.a) || 1;
  const listening = new AbortController();
  let dragging = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (event.pointerId !== press.pointerId || (!dragging && Math.hypot(dx, dy) < SLACK_PIXELS)) return;
    if (!dragging) start?.();
    dragging = true;
    moved.toggleAttribute("data-dragged", true);
    moved.style.translate = `${dx / scale}px ${dy / scale}px`;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!dragging) return;
    const under = event.type === "pointerup" ? document.elementsFromPoint(event.clientX, event.clientY) : [];
    const place = under.map((element) => element.closest("[data-drop]")).find((it) => it && !moved.contains(it));
    moved.removeAttribute("data-dragged");
    moved.style.translate = "";
    // The click that follows a release is not a tap.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    window.addEventListener("click", swallow, { capture: true, once: true });
    setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
    drop(place?.getAttribute("data-drop") ?? null);
  }

  window.addEventListener("pointermove", follow, { signal: listening.signal });
  window.addEventListener("pointerup", release, { signal: listening.signal });
  window.addEventListener("pointercancel", release, { signal: listening.signal });
}
