/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = {
  draw: "card",
  take: "card",
  discard: "card",
  add: "yes",
  meld: "collect",
  swap: "magic",
  refill: "shuffle",
  deal: "shuffle",
};

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  meld: ({ seat }) => ({ pleased: seat }),
  swap: ({ seat }) => ({ pleased: seat }),
};
