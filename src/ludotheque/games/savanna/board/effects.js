/** The sound of each public event, and what the bots react to. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = {
  draw: "card",
  ask: "question",
  answer: ({ yes }) => (yes ? "yes" : "no"),
  miss: "no",
  show: ({ right }) => (right ? "roar" : "leave"),
};

/** @type {import("../../../shell/kit.js").Reactions} */
export const reactions = {
  show: ({ seat, right }) => (right ? { surprised: seat } : { pleased: seat }),
};
