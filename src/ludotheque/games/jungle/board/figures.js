/** The pictures of the rules page. */

import { html, picture } from "../../../shell/kit.js";
import { SPECIES, token } from "./pieces.js";

/**
 * A row of tokens and pictures: "lion" is White's, "lion*" Black's, and "a/b" a picture.
 * @param {...string} names
 */
function strip(...names) {
  return html`<div class="jungle-strip" data-long=${names.length > 5}>
    ${names.map((name) => {
      if (name.includes("/")) return picture(name);
      const species = name.replace(/[*!]/g, "");
      const rank = SPECIES.indexOf(species) + 1;
      return token({ species, rank, side: Number(name.includes("*")), hungry: name.includes("!") });
    })}
  </div>`;
}

export const figures = {
  goal: () => strip("dog", "shell/arrow", "jungle/den", "shell/trophy"),
  move: () => html`<div class="jungle-strip cross">
    ${[0, 1, 2, 3].map(() => picture("shell/arrow"))}${token({ species: "cat", rank: 2, side: 0 })}
  </div>`,
  capture: () => strip(...SPECIES),
  rat: () => strip("rat", "jungle/bite", "elephant*"),
  jump: () => strip("lion", "jungle/water", "jungle/water", "shell/arrow"),
  trap: () => strip("cat", "jungle/bite", "tiger*", "jungle/trap"),
  hunger: () => [strip("wolf!", "jungle/bite", "cat*"), strip("wolf!", "jungle/paws", "jungle/gone")],
};
