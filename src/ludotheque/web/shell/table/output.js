/** The screen, sound and timing of a table. The client and playback are given these, so that they run without a DOM. */

/** @import { Text } from "../types.js" */
import { hurry, pace, pause, releaseAnimations } from "../motion.js";
import { redraw } from "../render.js";
import { words } from "../sentences.js";
import { chime, hush, playSound, speak } from "../sound.js";

export const browserOutput = {
  redraw,
  chime,
  playSound,
  pause,
  releaseAnimations,
  speak: (/** @type {Text} */ text) => speak(words(text)),
  /** Ends the animations, the pauses and the sounds that are under way. */
  hurry() {
    hurry();
    hush();
  },
  isInstant: () => !pace(),
  isHidden: () => document.hidden,
};

/** @typedef {typeof browserOutput} Output */
