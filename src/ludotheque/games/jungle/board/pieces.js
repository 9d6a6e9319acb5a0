/** The drawing of the jungle and of an animal's token. One square is 100 units. */

import { html, nothing, picture, pictureUrl, svg, t, useStyles } from "../../../shell/kit.js";

useStyles(new URL("colours.css", import.meta.url));

/** @typedef {{id: string, species: string, rank: number, side: number, square: string, hungry?: boolean, trapped?: boolean}} Animal */

export const SPECIES = ["rat", "cat", "dog", "wolf", "panther", "tiger", "lion", "elephant"];

/**
 * A square's column and row, from the top left.
 * @param {string} square
 * @param {boolean} flipped Whether Black is at the bottom.
 */
export function placeOf(square, flipped) {
  const [column, row] = [square.charCodeAt(0) - 97, 9 - Number(square[1])];
  return flipped ? [6 - column, 8 - row] : [column, row];
}

/** @param {Pick<Animal, "species" | "rank" | "side" | "hungry">} animal */
export function token({ species, rank, side, hungry }) {
  return html`<span class="jungle-token" data-side=${side}>
    ${picture(`jungle/${species}`)}<b>${rank}</b>
    ${hungry ? html`<span class="hunger">${picture("jungle/meat")}</span>` : nothing}
  </span>`;
}

/**
 * @param {number} x
 */
function river(x) {
  const waves = [38, 96, 154, 212, 262].map(
    (y, index) => svg`<path d="M${x + 22 + (index % 2) * 92} ${300 + y}q8-9 16 0t16 0t16 0t16 0" />`,
  );
  return svg`
    <rect x=${x - 5} y="295" width="210" height="310" rx="34" fill="#ecd9a0" />
    <rect x=${x + 3} y="303" width="194" height="294" rx="28" fill="#2f97cf" />
    <rect x=${x + 9} y="313" width="182" height="278" rx="24" fill="var(--jungle-water)" />
    <path d="M${x + 100} 305v290M${x + 5} 400h190M${x + 5} 500h190" stroke="#ffffff55" stroke-width="2" />
    <g fill="none" stroke="#d5f2ff" stroke-width="4" stroke-linecap="round">${waves}</g>
    <path d="M${x + 160} 352l15-8a17 17 0 1 0 2 12zM${x + 42} 452l-13 7a15 15 0 1 0-2-10z" fill="#3f9a4f" />
    <circle cx=${x + 152} cy="346" r="6" fill="#ffd0e0" />`;
}

/**
 * @param {Record<string, string>} ground What each square is.
 * @param {boolean} flipped
 */
export function landscape(ground, flipped) {
  const squares = Object.entries(ground).map(([square, kind]) => {
    const [column, row] = placeOf(square, flipped);
    return { square, kind, column, row, x: column * 100, y: row * 100 };
  });
  return html`<svg class="landscape" viewBox="0 0 700 900" aria-hidden="true">
    ${squares.map(({ column, row, x, y }) => {
      const tuft = (column * 5 + row * 3) % 4 === 0;
      return svg`<rect x=${x} y=${y} width="101" height="101" fill=${(column + row) % 2 ? "var(--jungle-grass)" : "var(--jungle-light-grass)"} />
        ${tuft ? svg`<path class="upright" d="M${x + 62} ${y + 80}l-6-13M${x + 68} ${y + 80}v-18M${x + 74} ${y + 80}l6-13" stroke="#7aad42" stroke-width="4" stroke-linecap="round" />` : nothing}`;
    })}
    ${river(100)} ${river(400)}
    ${squares.map(({ square, kind, x, y }) => {
      if (kind !== "den" && kind !== "trap") return nothing;
      const colour = Number(square[1]) < 5 ? "var(--jungle-white)" : "var(--jungle-black)";
      return svg`<rect x=${x + 3} y=${y + 3} width="94" height="94" rx="18" fill=${kind === "den" ? colour : "var(--jungle-trap)"} />
        <image class="upright" href=${pictureUrl(`jungle/${kind}`)} x=${x + 6} y=${y + 6} width="88" height="88" />`;
    })}
  </svg>`;
}

/**
 * The rank and the file, on the squares of two edges.
 * @param {string} square
 * @param {boolean} flipped
 */
export function coordinates(square, flipped) {
  const [column, row] = placeOf(square, flipped);
  return html`${column === 0 ? html`<span class="coordinate rank">${square[1]}</span>` : nothing}
    ${row === 8 && column !== 3 ? html`<span class="coordinate file">${square[0]}</span>` : nothing}`;
}

/**
 * From the top left, row by row.
 * @param {Record<string, string>} ground
 * @param {boolean} flipped
 */
export function squaresInOrder(ground, flipped) {
  return Object.keys(ground).sort((a, b) => {
    const [[columnA, rowA], [columnB, rowB]] = [placeOf(a, flipped), placeOf(b, flipped)];
    return rowA - rowB || columnA - columnB;
  });
}

/**
 * For a screen reader.
 * @param {Pick<Animal, "species" | "rank" | "side">} animal
 */
export function animalName({ species, rank, side }) {
  return t("jungle.board.animal", {
    animal: t(`jungle.animal.${species}`),
    side: t(`jungle.board.side.${side}`),
    rank,
  });
}
