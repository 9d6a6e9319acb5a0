/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = {
  enter: "step",
  card: "card",
  draw: "card",
  exchange: "shuffle",
  shuffle: "shuffle",
  advance: "step",
  retreat: "step",
  push: "slide",
  wound: "clash",
  heal: "magic",
  swap: "magic",
  hide: "magic",
  retire: "leave",
};

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  wound: ({ hero }) => ({ surprised: hero.seat }),
  heal: ({ hero }) => ({ pleased: hero.seat }),
};
