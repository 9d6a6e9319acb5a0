/** Guards against a double tap: the second tap is ignored, and a button does not repeat a request under way. */

const CONTROLS = "button, a, label, summary, [role=button], [data-repeat]";
/** From one finger's lift to the next press. A child is slower than the 300 ms that phones allow. */
const SOON_MS = 500;
const NEAR_PIXELS = 40;
const GRID_PIXELS = 10;

/**
 * The last tap, and what was around it before it acted.
 * @type {{time: number, control: Element | null, around: {x: number, y: number, control: Element | null}[]} | null}
 */
let first = null;
/**
 * The press that the coming click ends. A click by a key, a script or a label has none.
 * @type {PointerEvent | null}
 */
let press = null;

/**
 * Ignores a tap that comes soon after another and near it, unless it is on something else that was already there, such
 * as the next square, or on a control that is marked `data-repeat`.
 */
export function guardAgainstDoubleTaps() {
  window.addEventListener(
    "pointerdown",
    (event) => {
      press = event;
    },
    { capture: true },
  );
  window.addEventListener("click", onClick, { capture: true });
}

/**
 * A click listener whose control does nothing more, and shows it, until the action's promise has settled.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  return async (/** @type {Event} */ event) => {
    const control = /** @type {Element} */ (event.currentTarget);
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

/** @param {MouseEvent} click */
function onClick(click) {
  const pressed = press;
  press = null;
  if (!pressed || !click.detail) return;
  const control = controlOf(/** @type {Element} */ (click.target));
  // A mouse's double click is counted by the system, at the speed that its owner has chosen.
  const soon = pressed.pointerType === "mouse" ? click.detail > 1 : pressed.timeStamp - (first?.time ?? 0) < SOON_MS;
  if (first && soon && isSlip(first, pressed, control)) {
    first.time = click.timeStamp;
    click.preventDefault();
    click.stopImmediatePropagation();
  } else first = { time: click.timeStamp, control, around: controlsAround(pressed) };
}

/**
 * @param {NonNullable<typeof first>} before
 * @param {PointerEvent} at
 * @param {Element | null} control
 */
function isSlip(before, { clientX, clientY }, control) {
  const here = before.around.filter(({ x, y }) => Math.hypot(x - clientX, y - clientY) <= GRID_PIXELS);
  if (!here.length) return false;
  if (control === before.control) return Boolean(control?.matches(CONTROLS) && !control.hasAttribute("data-repeat"));
  return !here.some((point) => point.control === control);
}

/** @param {PointerEvent} at */
function controlsAround({ clientX, clientY }) {
  const points = [];
  for (let x = clientX - NEAR_PIXELS; x <= clientX + NEAR_PIXELS; x += GRID_PIXELS) {
    for (let y = clientY - NEAR_PIXELS; y <= clientY + NEAR_PIXELS; y += GRID_PIXELS) {
      points.push({ x, y, control: controlOf(document.elementFromPoint(x, y)) });
    }
  }
  return points;
}

/** @param {Element | null} element */
function controlOf(element) {
  return element?.closest(CONTROLS) ?? element;
}
