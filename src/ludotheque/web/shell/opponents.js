/** The bots as characters: each level is an animal with a name. */

import { botPictureName, picture } from "./pictures.js";

export { botName as opponentName } from "./sentences.js";

/**
 * @param {string} level
 * @param {string} [label]
 */
export function opponentPicture(level, label = "") {
  return picture(botPictureName(level), label);
}
