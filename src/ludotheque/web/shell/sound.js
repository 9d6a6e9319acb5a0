/** Speech and the chime that marks a turn, which are off by default, the sound effects, and the mute for all three. */

/** @import { Sound } from "./synthesis.js" */
import { recall, remember } from "./preferences.js";
import { language } from "./sentences.js";
import { synthesise } from "./synthesis.js";

const LONGEST_SPEECH_MS = 8000;
/** Sound that has not started by then is taken to be blocked. */
const START_MS = 1000;
/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioNode | undefined} */
let effect;
let speechUnlocked = false;
/** Ends the wait for the latest sentence. A browser may send no event for one that is cancelled. */
let endSpeech = () => {};

/**
 * WebKit on iOS drops speech, with no event, until a sentence starts during a tap or a key press. Every browser keeps
 * an AudioContext suspended until then, and iOS suspends it again after a call or a sleep.
 */
export function unlockSoundOnTaps() {
  const unlock = (/** @type {Event} */ event) => {
    if (!event.isTrusted || ("key" in event && event.key === "Escape")) return;
    if (!isMuted() && audio?.state !== "running") resumeAudio();
    if (speechUnlocked || !recall("voice", false) || !("speechSynthesis" in window)) return;
    speechUnlocked = true;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  };
  for (const type of ["click", "keydown"]) window.addEventListener(type, unlock, { capture: true });
}

/** Whether the browser still waits for a tap or a key before it plays anything. */
export function isSoundBlocked() {
  return audio?.state !== "running";
}

export function isMuted() {
  return recall("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted);
  if (muted) hush();
  else resumeAudio();
}

async function resumeAudio() {
  if (!("AudioContext" in window)) return null;
  audio ??= new AudioContext();
  // While it is blocked, `resume` stays pending.
  await Promise.race([audio.resume().catch(() => {}), new Promise((resolve) => setTimeout(resolve, START_MS))]);
  return audio.state === "running" ? audio : null;
}

/**
 * Reads a sentence aloud, in place of any other.
 * @param {string} sentence
 * @param {{patient?: boolean}} [manner] A patient sentence waits for the other to end.
 * @returns {Promise<unknown> | undefined} Settles when it has been said, or has not started.
 */
export function speak(sentence, { patient = false } = {}) {
  if (isMuted() || !recall("voice", false) || !("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(sentence);
  utterance.lang = language();
  // A voice on the device works offline, and sends the players' names nowhere.
  utterance.voice = speechSynthesis.getVoices().find((it) => it.localService && it.lang.startsWith(language())) ?? null;
  if (!patient) stopSpeech();
  speechSynthesis.speak(utterance);
  return new Promise((resolve) => {
    const unstarted = setTimeout(resolve, START_MS);
    Object.assign(utterance, { onstart: () => clearTimeout(unstarted), onend: resolve, onerror: resolve });
    setTimeout(resolve, LONGEST_SPEECH_MS);
    endSpeech = () => resolve(null);
  });
}

/** Stops the speech and the sound effect that are under way. */
export function hush() {
  stopSpeech();
  effect?.disconnect();
}

/**
 * Plays a sound effect in place of any other, so that they never add up. One that is blocked is not kept for later.
 * @param {Sound} sound
 */
export function playSound(sound) {
  if (isMuted() || audio?.state !== "running" || document.hidden) return;
  effect?.disconnect();
  effect = synthesise(audio, sound);
}

function stopSpeech() {
  window.speechSynthesis?.cancel();
  endSpeech();
}

/** @param {boolean} [wanted] */
export async function chime(wanted = recall("chime", false)) {
  const audio = wanted && !isMuted() ? await resumeAudio() : null;
  if (!audio) return;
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
