/** Setting a Babylon position up, a tile at a time. The game is played with whichever tiles are on the board. */

/** @import { Editor, EditorStart } from "../../../shell/kit.js" */
import { html, icon, picture, redraw, t } from "../../../shell/kit.js";
import { stack, stackName, terrace } from "./stacks.js";

const COLOURS = [..."abcdefgh"];
const MOST_TILES = 24;
const FEWEST_PLACES = 12;
const REMOVE = "remove";

/** @param {string} position */
function coloursOf(position) {
  return [...new Set(position.toLowerCase().match(/[a-z]/g))].sort();
}

/**
 * A set of tiles takes the colours in their order, so any that is missing gives its place to the next.
 * @param {string} position
 */
function withFirstColours(position) {
  if (/[^a-z\s-]/i.test(position)) return position;
  const used = coloursOf(position);
  return position.toLowerCase().replace(/[a-z]/g, (colour) => String.fromCharCode(97 + used.indexOf(colour)));
}

/** @param {string} position */
export function optionsOf(position) {
  const tiles = coloursOf(position).map((colour) => position.toLowerCase().split(colour).length - 1);
  return tiles.length ? { tiles } : {};
}

/**
 * @param {EditorStart} start
 * @returns {Editor}
 */
export function createEditor({ scene, changed }) {
  /** @type {string[]} */
  let stacks = scene.stacks.filter(Boolean);
  let tool = COLOURS[0];
  const used = () => coloursOf(stacks.join(""));

  /** @param {number} index */
  function tap(index) {
    const tiles = stacks[index] ?? "";
    stacks = stacks.toSpliced(index, 1, tool === REMOVE ? tiles.slice(0, -1) : tiles + tool).filter(Boolean);
    changed();
  }

  /** @param {string} name */
  function toolButton(name) {
    const pick = () => {
      tool = name;
      redraw();
    };
    return html`<button class="bare" data-pick=${name} aria-pressed=${name === tool} @click=${pick}
      aria-label=${name === REMOVE ? t("babylon.editor.remove") : stackName(name)}>
      ${picture(name === REMOVE ? "shell/no" : `babylon/tile-${name}`)}
    </button>`;
  }

  /** @param {number} index */
  function placeButton(index) {
    const [tiles, place] = [stacks[index], index + 1];
    const label = tiles
      ? t("babylon.board.place", { place, stack: stackName(tiles) })
      : t("babylon.editor.empty", { place });
    return html`<button class=${tiles ? "bare" : "bare free"} data-place=${place} data-repeat aria-label=${label}
      @click=${() => tap(index)}>
      ${tiles ? stack(tiles) : icon("plus")}
    </button>`;
  }

  return {
    clear() {
      stacks = [];
      tool = COLOURS[0];
    },

    position: () => withFirstColours(stacks.join(" ")),

    tidy: withFirstColours,

    fault() {
      if (!stacks.length) return { key: "babylon.editor.no_tile" };
      return stacks.join("").length > MOST_TILES ? { key: "babylon.editor.full", values: { most: MOST_TILES } } : null;
    },

    render() {
      const offered = COLOURS.slice(0, Math.max(COLOURS.indexOf(used().at(-1) ?? "") + 2, COLOURS.indexOf(tool) + 1));
      const places = Array.from({ length: Math.max(FEWEST_PLACES, stacks.length + 1) }, (_, index) => ({
        content: index <= stacks.length ? placeButton(index) : null,
      }));
      return html`<div class="babylon-editor">
        <div class="palette" role="group" aria-label=${t("babylon.editor.palette")} data-arrows>
          ${[...offered, REMOVE].map(toolButton)}
        </div>
        <div class="room">${terrace(places)}</div>
      </div>`;
    },
  };
}
