/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = {
  lay: "card",
  turn_up: "card",
  stone: "stone",
  remove_stone: "stone",
  plank: "plank",
  remove_plank: "plank",
  walk: "step",
  jump: "jump",
  sink: "splash",
  fall: "splash",
  cancel: "roar",
};

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  jump: ({ seat }) => ({ pleased: seat }),
  fall: ({ seat }) => ({ surprised: seat }),
  sink: ({ seat }) => ({ surprised: seat }),
};
