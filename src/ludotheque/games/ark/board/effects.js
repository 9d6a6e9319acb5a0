/** The sound of each public event. See docs/boards.md. */

/** @type {import("../../../shell/kit.js").Sounds} */
export const sounds = { swap: ({ before, after }) => (after < before ? "collect" : "slide") };
