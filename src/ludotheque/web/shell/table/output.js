/** The screen, sound and timing of a table. The client and playback are given these, so that they run without a DOM. */

/** @import { Text } from "../types.js" */
import { pace, pause, releaseAnimations } from "../motion.js";
import { redraw } from "../render.js";
import { words } from "../sentences.js";
import { chime, speak } from "../sound.js";

export const browserOutput = {
  redraw,
  chime,
  pause,
  releaseAnimations,
  speak: (/** @type {Text} */ text) => speak(words(text)),
  isInstant: () => !pace(),
  isHidden: () => document.hidden,
};

/** @typedef {typeof browserOutput} Output */
