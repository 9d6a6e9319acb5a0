/**
 * Playing by keyboard. Inside an element marked `data-arrows`, the controls share one stop of the Tab key, and the
 * arrow keys go to the nearest control in their direction.
 */

const CONTROLS = "button:not([disabled]), [role=button]";
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {WeakMap<Element, Element>} */
const lastFocused = new WeakMap();

/**
 * @param {ParentNode} group
 * @returns {HTMLElement[]}
 */
function controlsOf(group) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (group.querySelectorAll(CONTROLS))];
}

/** @param {Element} element */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function settleTabStops() {
  for (const group of document.querySelectorAll("[data-arrows]")) {
    const controls = controlsOf(group);
    const stop = controls.find((control) => control === lastFocused.get(group)) ?? controls[0];
    for (const control of controls) control.setAttribute("tabindex", control === stop ? "0" : "-1");
  }
}

/**
 * Redraws. If that removes or disables the control that had the focus, its region takes it, so that Tab goes on from
 * there and not from the top of the page.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const region = /** @type {HTMLElement | null | undefined} */ (focused?.closest("[data-region]"));
  draw();
  settleTabStops();
  if (region?.isConnected && (!focused?.isConnected || focused.matches(":disabled"))) {
    region.focus({ preventScroll: true });
  }
}

document.addEventListener("focusin", ({ target }) => {
  const group = target instanceof Element && target.closest("[data-arrows]");
  if (group) {
    lastFocused.set(group, target);
    settleTabStops();
  }
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || event.defaultPrevented || event.altKey || event.metaKey) return;
  if ((event.key === "Enter" || event.key === " ") && target.matches("[role=button]:not(button)")) {
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  const group = target.closest("[data-arrows]");
  if (!group || !(event.key in DIRECTIONS)) return;
  event.preventDefault();
  const [dx, dy] = DIRECTIONS[event.key];
  const [x, y] = centreOf(target);
  const ahead = controlsOf(group).flatMap((control) => {
    const [otherX, otherY] = centreOf(control);
    const along = (otherX - x) * dx + (otherY - y) * dy;
    const aside = Math.abs((otherX - x) * dy) + Math.abs((otherY - y) * dx);
    return along > 2 ? [{ control, distance: along + 3 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.control.focus();
});
