/** Skipping narration by a tap or a key, which then plays no move. */

/** @import { TableClient } from "./client.js" */

/** What keeps its own job while moves are told. */
const OTHER_CONTROLS = "dialog, a, input, label, summary, [data-do]";
const PIECES = "button, [role=button]";
const KEYS = ["Enter", " ", "Escape"];

/**
 * @param {TableClient} client
 * @returns {() => void} Stops listening.
 */
export function skipOnTap(client) {
  const { playback } = client;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  /** Whether the press under way began as a skip. */
  let pressed = false;
  /** @type {string | null} */
  let heldKey = null;

  /** @param {Event} event */
  function skips(event) {
    const target = /** @type {Element} */ (event.target);
    if (!playback.animating || client.looking || target.closest("dialog, #drawer")) return false;
    if ("key" in event && event.key === "Escape") return true;
    // Some moves can be made meanwhile, out of turn or at the same time as others.
    return !target.closest(OTHER_CONTROLS) && !(client.moves.length && target.closest(PIECES));
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    pressed = skips(press) && Boolean(/** @type {Element} */ (press.target).closest("#board, .felt, .banner"));
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A screen reader clicks without a press.
    if (!(click.detail ? pressed : skips(click))) return;
    pressed = false;
    // While the board has no moves it may have the tap, to pick a card. So the skip comes once it has answered.
    if (client.moves.length) swallow(click);
    setTimeout(() => client.looking || playback.skip());
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.repeat && event.key === heldKey) return swallow(event);
    if (!KEYS.includes(event.key) || !skips(event)) return;
    heldKey = event.key;
    swallow(event);
    playback.skip();
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    if (event.key !== heldKey) return;
    heldKey = null;
    swallow(event);
  }

  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("click", onClick, options);
  window.addEventListener("keydown", onKeyDown, options);
  window.addEventListener("keyup", onKeyUp, options);
  return () => listening.abort();
}
