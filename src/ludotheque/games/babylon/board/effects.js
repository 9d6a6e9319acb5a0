/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = { stack: "tile" };

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  stack: ({ seat, moved, below }) => (moved.length + below.length >= 5 ? { pleased: seat } : {}),
};
