// Keeps the screen on at a table. Plain HTTP has no Wake Lock API, so there a blank video plays.
//
// Each engine has its own rule for which videos count. Chromium wants one that fills much of the
// screen, Firefox one with a sound track, and Safari one that is neither muted nor set to loop.

import { make, set } from "./dom.js";

const IDLE_MS = 15 * 60 * 1000; // a phone that is forgotten at a table where nothing happens
const REWIND_SECONDS = 10; // the video lasts twice that

const holdScreen = navigator.wakeLock ? byWakeLock() : byVideo();
let isWanted = false;
let idle = 0; // a timer

/** It is asked anew with each screen that is drawn. @param {boolean} wanted */
export function keepScreenOn(wanted) {
  isWanted = wanted;
  follow();
}

function follow() {
  clearTimeout(idle);
  idle = setTimeout(holdScreen, IDLE_MS, false);
  holdScreen(isWanted && !document.hidden);
}

/** @returns {(on: boolean) => void} */
function byWakeLock() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let changing = Promise.resolve();
  const change = async (/** @type {boolean} */ on) => {
    if (!on) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request();
  };
  return (on) => {
    changing = changing.then(() => change(on)).catch(() => {});
  };
}

/** @returns {(on: boolean) => void} */
function byVideo() {
  const video = /** @type {HTMLVideoElement} */ (make("video.awake"));
  set(video, { preload: "none", playsinline: "", "aria-hidden": true, src: "awake.mp4" });
  video.disableRemotePlayback = true;
  document.body.append(video);
  video.ontimeupdate = () => {
    if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
  };
  const play = () => video.play().catch(() => {});

  // Only Safari has this. Its ambient sound leaves the guest's own music playing.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  video.muted = !audioSession;
  if (audioSession) {
    audioSession.type = "ambient";
    // It may play later, when the table opens, only if a tap has started it once.
    addEventListener("click", play, { once: true, capture: true });
  }
  return (on) => (on ? play() : video.pause());
}

// A browser lets go of the screen when the page is hidden, and may refuse it until there is a tap.
document.addEventListener("visibilitychange", follow);
addEventListener("click", follow);
