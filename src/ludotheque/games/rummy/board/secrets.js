/** What the shell needs to know of this game's secrets. See docs/boards.md. */

export const publicSentences = [
  "rummy.refusal.draw_first",
  "rummy.refusal.no_stock",
  "rummy.refusal.drawn",
  "rummy.refusal.meld_before_add",
  "rummy.refusal.meld_before_swap",
  "rummy.refusal.closed",
  "rummy.board.pick_one",
  "rummy.board.pick_meld",
];
