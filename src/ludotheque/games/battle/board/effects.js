/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = {
  flip: "card",
  face_down: "card",
  take: "roar",
  peace: "slide",
  battle: "clash",
  two_battles: "clash",
  final_battle: "clash",
  pot_won: "collect",
  shuffle: "shuffle",
  out: "leave",
};

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  pot_won: ({ seat }) => ({ pleased: seat }),
  out: ({ seat }) => ({ surprised: seat }),
};
