/** Setting a Jungle position up: pick an animal, then its square. Any square will do, and the server says why not. */

/** @import { Editor, EditorStart } from "../../../shell/kit.js" */
import { html, redraw, t, tiles } from "../../../shell/kit.js";
import { animalName, coordinates, landscape, placeOf, SPECIES, squaresInOrder, token } from "./pieces.js";

const LETTERS = ["RCDWPTLE", "rcdwptle"];

/** @param {string} id */
function animalOf(id) {
  const side = Number(LETTERS[1].includes(id));
  const rank = LETTERS[side].indexOf(id) + 1;
  return { species: SPECIES[rank - 1], rank, side };
}

/**
 * @param {EditorStart} start
 * @returns {Editor}
 */
export function createEditor({ scene, reference, position, changed }) {
  /**
   * The square of each animal that is on the board, by its letter.
   * @type {Map<string, string>}
   */
  const places = new Map(scene.animals.map((/** @type {{id: string, square: string}} */ it) => [it.id, it.square]));
  const squares = squaresInOrder(reference.ground, false);
  let turn = position.endsWith("b") ? 1 : 0;
  /** @type {string | undefined} */
  let picked;
  const standingOn = (/** @type {string} */ square) => [...places.keys()].find((id) => places.get(id) === square);

  /** @param {string} square */
  function tap(square) {
    const there = standingOn(square);
    if (!picked) {
      picked = there;
      return redraw();
    }
    if (there) places.delete(there);
    if (there !== picked) places.set(picked, square);
    picked = undefined;
    changed();
  }

  /** @param {number} side */
  function palette(side) {
    const pick = (/** @type {string} */ id) => {
      picked = picked === id ? undefined : id;
      redraw();
    };
    return html`<div class="palette" role="group" aria-label="${t("jungle.editor.palette")}, ${t(`jungle.board.side.${side}`)}" data-arrows>
      ${[...LETTERS[side]].map(
        (
          id,
        ) => html`<button class=${places.has(id) ? "bare placed" : "bare"} data-pick=${id} aria-pressed=${id === picked}
          aria-label=${[animalName(animalOf(id)), places.get(id)].filter(Boolean).join(", ")}
          @click=${() => pick(id)}>${token(animalOf(id))}</button>`,
      )}
    </div>`;
  }

  /** @param {string} square */
  function squareButton(square) {
    const id = standingOn(square);
    const label = [square, id && animalName(animalOf(id)), t(`jungle.board.${reference.ground[square]}`)];
    return html`<button class="bare" data-square=${square} data-repeat aria-pressed=${Boolean(id) && id === picked}
      aria-label=${label.filter(Boolean).join(", ")} @click=${() => tap(square)}>${coordinates(square, false)}</button>`;
  }

  return {
    clear() {
      places.clear();
      picked = undefined;
    },

    position() {
      const letters = squares.map((square) => standingOn(square) ?? ".").join("");
      return `${letters.replace(/.{7}(?=.)/g, "$&/").replace(/\.+/g, (gap) => String(gap.length))} ${"wb"[turn]}`;
    },

    controls() {
      /** @type {[number, string][]} */
      const sides = [0, 1].map((side) => [side, t(`jungle.board.side.${side}`)]);
      return html`<div>
        <b>${t("jungle.editor.turn")}</b>
        ${tiles("turn", t("jungle.editor.turn"), sides, turn, (side) => {
          turn = side;
          changed();
        })}
      </div>`;
    },

    render: () => html`<div class="jungle editor">
      ${palette(1)}
      <div class="field">
        ${landscape(reference.ground, false)}
        <div class="squares" role="group" aria-label=${t("jungle.board.label")} data-arrows>${squares.map(squareButton)}</div>
        <div class="animals" aria-hidden="true">
          ${[...places].map(([id, square]) => {
            const [column, row] = placeOf(square, false);
            return html`<div class=${id === picked ? "picked" : ""} .style=${`--column: ${column}; --row: ${row}`}>
              ${token(animalOf(id))}
            </div>`;
          })}
        </div>
      </div>
      ${palette(0)}
    </div>`,
  };
}
