/** The Babylon board: pick a stack, then the one to put it on. */

/** @import { Board, SeenEvent, Table } from "../../../shell/kit.js" */
import { animate, classMap, drag, html, nothing, picture, redraw, t, travel, useStyles } from "../../../shell/kit.js";
import { riseOf, stack, stackName, terrace } from "./stacks.js";

export { createEditor, optionsOf } from "./editor.js";
export * from "./effects.js";

useStyles(new URL("board.css", import.meta.url));

/** @param {...string} parts Each a stack's tiles, or the name of a picture. */
function strip(...parts) {
  return html`<div class="babylon-strip">${parts.map((part) => (part.includes("/") ? picture(part) : stack(part)))}</div>`;
}

export const figures = {
  goal: () => strip("abcda", "bbcddac", "shell/trophy"),
  setup: () => strip(..."abcd"),
  height: () => strip("ca", "shell/arrow", "db", "dbca"),
  colour: () => strip("c", "shell/arrow", "abc", "abcc"),
  secret: () => strip("shell/hard", "ddabbc"),
};

/**
 * @param {string} _option
 * @param {number} index
 */
export function countPicture(_option, index) {
  return `babylon/tile-${String.fromCharCode(97 + index)}`;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  /**
   * The place of the stack in hand, from 1 as in the notation.
   * @type {number | null}
   */
  let picked = null;
  /** @param {number} place */
  const canMove = (place) => table.moves.some((move) => move.startsWith(`${place}-`));

  /** @param {number} place */
  function tap(place) {
    if (!table.moves.length) return table.notNow();
    if (picked === place) picked = null;
    else if (picked !== null) put(`${picked}-${place}`);
    else if (canMove(place)) picked = place;
    else table.tell({ key: "babylon.board.stuck", pictures: ["babylon/same-height", "babylon/same-colour"] }, true);
    redraw();
  }

  /** @param {string} move */
  async function put(move) {
    await table.play(move);
    picked = null;
    redraw();
  }

  /**
   * @param {PointerEvent} press
   * @param {number} place
   */
  function lift(press, place) {
    drag(press, {
      start() {
        picked = place;
        redraw();
      },
      drop: (target) => target && put(`${place}-${target}`),
    });
  }

  /**
   * @param {string} tiles
   * @param {number} place
   */
  function stackButton(tiles, place) {
    const target = picked !== null && table.moves.includes(`${picked}-${place}`);
    const hinted = Boolean(table.hint?.[0].split("-").includes(String(place)));
    const marks = {
      bare: true,
      movable: canMove(place),
      target,
      hinted,
      apart: picked !== null && picked !== place && !target,
    };
    const label = [
      t("babylon.board.place", { place, stack: stackName(tiles) }),
      target && t("web.board.target"),
      hinted && t("web.board.hinted"),
    ];
    return html`<button class=${classMap(marks)} data-place=${place} data-drop=${place} aria-pressed=${place === picked}
      aria-label=${label.filter(Boolean).join(", ")} @click=${() => tap(place)}
      @pointerdown=${(/** @type {PointerEvent} */ press) => canMove(place) && lift(press, place)}>${stack(tiles)}</button>`;
  }

  return {
    reset() {
      picked = null;
    },

    ends: (move) => move.split("-").map((place) => `[data-place="${place}"]`),

    prompt: () => t(picked === null ? "babylon.board.pick" : "babylon.board.drop"),

    /** @param {SeenEvent} event */
    async animate({ data }) {
      const [moved, below] = [data.origin, data.target].map((place) => table.find(`[data-place="${place + 1}"]`));
      const lifted = `translateY(${-riseOf(data.below.length) / 1.16}%)`;
      const landing = { translate: travel(moved, below), transform: lifted, zIndex: 40 };
      await animate(moved, [{ zIndex: 40 }, { transform: "translateY(-70%) scale(1.12)" }, landing], 750);
    },

    render() {
      /** @type {string[]} */
      const stacks = table.scene.stacks;
      const last = table.events[0]?.data.target;
      return terrace(
        stacks.map((tiles, index) => ({
          content: tiles ? stackButton(tiles, index + 1) : nothing,
          last: index === last,
        })),
      );
    },
  };
}
