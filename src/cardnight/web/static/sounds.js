// The desktop's sounds. Browsers allow none until the page has been touched.

import { settings } from "./settings.js";

/** @typedef {NonNullable<Parts.Cue["sound"]>} Sound */

/** @type {Sound[]} */
const NAMES = ["select", "turn", "play", "pass", "deal", "chips", "error", "bomb", "win"];
/** @type {Map<Sound, AudioBuffer | null>} */
const loaded = new Map();
/** @type {AudioContext} */
let audio;

async function wake() {
  if (settings.muted || !window.AudioContext) return;
  audio ??= new AudioContext();
  // It is refused until the next tap, which comes here again.
  audio.resume().catch(() => {});
  for (const name of NAMES) {
    if (loaded.has(name)) continue;
    loaded.set(name, null);
    try {
      const response = await fetch(`${name}.wav`);
      loaded.set(name, await audio.decodeAudioData(await response.arrayBuffer()));
    } catch {
      loaded.delete(name);
      return;
    }
  }
}

addEventListener("click", wake);
addEventListener("keydown", wake);
// Locking a phone suspends its audio, and unlocking it does not always resume it.
document.addEventListener("visibilitychange", () => audio && !document.hidden && wake());

/** @param {Sound} name */
export function sound(name, delay = 0) {
  if (settings.muted || !loaded.get(name) || audio.state !== "running") return;
  const source = new AudioBufferSourceNode(audio, { buffer: loaded.get(name) });
  const gain = (settings.volume ?? 100) / 100;
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start(audio.currentTime + delay);
}

export function buzz() {
  if (settings.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
