/** What the shell needs to know of this game's secrets. See docs/boards.md. */

export const publicSentences = [
  "delta.refusal.final",
  "delta.refusal.plan_first",
  "delta.board.full",
  "delta.board.choose",
];
