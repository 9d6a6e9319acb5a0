/** What the shell needs to know of this game's secrets. See docs/boards.md. */

export const publicSentences = ["savanna.refusal.look_again", "savanna.refusal.answer"];
