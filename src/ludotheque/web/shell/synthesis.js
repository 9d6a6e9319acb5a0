/** The sound effects, each a few tones and bursts of noise that Web Audio synthesises. */

/**
 * A wave, when it starts and how long it lasts in seconds, its level, and the pitches in hertz that it slides between.
 * Noise is filtered around its pitch.
 * @typedef {[wave: OscillatorType | "noise", at: number, length: number, level: number, from: number, to?: number]} Note
 */

const ATTACK_SECONDS = 0.005;
/** The share of its level at which a note ends. */
const TAIL = 0.01;

/**
 * @param {number} gap Seconds between two notes. Each rings on under the next.
 * @param {number} level
 * @param {number[]} pitches
 * @returns {Note[]}
 */
function tune(gap, level, pitches) {
  return pitches.map((pitch, index) => ["triangle", index * gap, gap * 4, level, pitch]);
}

/**
 * @param {number} at
 * @param {number} pitch
 * @returns {Note[]}
 */
function knock(at, pitch) {
  return [
    ["sine", at, 0.12, 0.25, pitch, pitch * 0.7],
    ["noise", at, 0.04, 0.3, pitch * 4],
  ];
}

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  step: [...knock(0, 260), ...knock(0.14, 220)],
  tile: [...knock(0, 900), ...knock(0.06, 1150)],
  plank: [...knock(0, 330), ...knock(0.1, 420), ...knock(0.17, 380)],
  stone: knock(0, 240),
  card: [["noise", 0, 0.16, 0.45, 1800, 4200]],
  shuffle: [0, 1, 2, 3, 4, 5, 6].map((card) => ["noise", card * 0.06, 0.08, 0.4, 2400 + card * 200]),
  slide: [
    ["sine", 0, 0.22, 0.2, 300, 600],
    ["sine", 0.14, 0.22, 0.2, 600, 300],
  ],
  jump: [["sine", 0, 0.35, 0.3, 220, 800]],
  splash: [
    ["sine", 0, 0.14, 0.2, 520, 140],
    ["noise", 0.05, 0.7, 0.45, 2600, 600],
    ["sine", 0.3, 0.09, 0.1, 500, 1100],
    ["sine", 0.44, 0.09, 0.07, 700, 1400],
  ],
  roar: [
    ["sawtooth", 0, 0.9, 0.13, 150, 70],
    ["sawtooth", 0, 0.9, 0.13, 177, 92],
    ["noise", 0, 0.8, 0.5, 700, 250],
  ],
  clash: [
    ["noise", 0, 0.1, 0.25, 4000],
    ["sine", 0, 0.45, 0.1, 1870],
    ["sine", 0, 0.35, 0.08, 2790],
  ],
  magic: tune(0.06, 0.13, [1047, 1319, 1568, 2093, 2637]),
  collect: tune(0.08, 0.2, [523, 659, 784]),
  leave: [["triangle", 0, 0.5, 0.28, 440, 200]],
  question: [["triangle", 0, 0.3, 0.28, 392, 620]],
  yes: tune(0.1, 0.22, [587, 784]),
  no: tune(0.12, 0.22, [330, 262]),
  win: [...tune(0.13, 0.2, [523, 659, 784, 1047, 784]), ["triangle", 0.65, 0.9, 0.22, 1047]],
  loss: tune(0.2, 0.15, [440, 392, 523]),
  draw: tune(0.2, 0.18, [523, 523]),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * One second of white noise, the same each time, so that its level can be tested.
 * @param {BaseAudioContext} audio
 */
function whiteNoise({ sampleRate }) {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  let seed = 1;
  const sample = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2 ** 30 - 1;
  };
  buffer.getChannelData(0).set(Float32Array.from({ length: sampleRate }, sample));
  return buffer;
}

/**
 * Starts a sound now.
 * @param {BaseAudioContext} audio
 * @param {Sound} sound
 * @returns {AudioNode} Disconnecting it stops the sound.
 */
export function synthesise(audio, sound) {
  noise ??= whiteNoise(audio);
  const output = new GainNode(audio);
  for (const [wave, at, length, level, from, to = from] of /** @type {Note[]} */ (SOUNDS[sound])) {
    const start = audio.currentTime + at;
    const end = start + length;
    const pitched =
      wave === "noise" ? new BiquadFilterNode(audio, { type: "bandpass" }) : new OscillatorNode(audio, { type: wave });
    const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(audio, { buffer: noise });
    if (source !== pitched) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(level * TAIL, end);
    pitched.connect(volume).connect(output);
    source.start(start);
    source.stop(end);
  }
  output.connect(audio.destination);
  return output;
}
