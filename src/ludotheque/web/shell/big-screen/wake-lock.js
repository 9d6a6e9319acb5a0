/** Keeps the display from going to sleep. */

const FRAME_MS = 5000;

/** @param {AbortSignal} signal Lets it sleep again. */
export function keepAwake(signal) {
  if (!("wakeLock" in navigator)) return playBlankVideo(signal);
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  // A hidden page loses its lock, and a device that is saving power refuses one.
  const ask = () => {
    lock = document.hidden ? null : navigator.wakeLock.request("screen").catch(() => null);
  };
  ask();
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
}

/**
 * Plain HTTP away from localhost has no wake lock. But a browser stays awake for a large video, even behind the page.
 * @param {AbortSignal} signal
 */
function playBlankVideo(signal) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, canvas.width, canvas.height);
  paint();
  const video = Object.assign(document.createElement("video"), { muted: true, autoplay: true, playsInline: true });
  Object.assign(video, { className: "big-screen-video", ariaHidden: "true", srcObject: canvas.captureStream() });
  document.body.append(video);
  const timer = setInterval(paint, FRAME_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    video.remove();
  });
}
