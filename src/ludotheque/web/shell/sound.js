/** Speech synthesis, and the chime that marks a turn. Both are off by default. */

import { recall } from "./preferences.js";
import { language } from "./sentences.js";

const LONGEST_SPEECH_MS = 8000;
/** @type {AudioContext | undefined} */
let audio;

/**
 * Reads a sentence aloud, in place of any other.
 * @param {string} sentence
 * @param {{patient?: boolean}} [manner] A patient sentence waits for the other to end.
 * @returns {Promise<unknown> | undefined} Settles when it has been said.
 */
export function speak(sentence, { patient = false } = {}) {
  if (!recall("voice", false) || !("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(sentence);
  utterance.lang = language();
  // A voice on the device works offline, and sends the players' names nowhere.
  utterance.voice = speechSynthesis.getVoices().find((it) => it.localService && it.lang.startsWith(language())) ?? null;
  if (!patient) hush();
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => {
    Object.assign(utterance, { onend: resolve, onerror: resolve });
    setTimeout(resolve, LONGEST_SPEECH_MS);
  });
}

export function hush() {
  window.speechSynthesis?.cancel();
}

export function chime() {
  if (!recall("chime", false)) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
