/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = { move: "step", capture: "roar", starve: "leave" };

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  capture: ({ seat }) => ({ pleased: seat, surprised: 1 - seat }),
  starve: ({ seat }) => ({ surprised: seat }),
};
