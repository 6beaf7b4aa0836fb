// A scene as the table draws it. The host leaves out whatever is at its default.

import { say } from "./words.js";

/** @typedef {ReturnType<typeof filledIn>} Scene */

/**
 * @param {Parts.Scene} scene
 * @param {number | string} place its table, or its page
 */
export function filledIn(scene, place) {
  const { curtain, conceal, undo } = scene;
  /** @type {import("./offers.js").Offer[]} */
  const aids = [...(scene.aids ?? []), ...(conceal ? [conceal] : [])];
  if (undo) aids.push({ label: say("undo"), command: { type: "undo" }, icon: "undo" });
  return {
    clockwise: true,
    pots: [],
    highlights: [],
    outcome: [],
    offers: [],
    menu: [],
    watchers: "",
    log: [],
    cues: [],
    notices: [],
    ...scene,
    ...(curtain && { prompt: { text: curtain.text }, offers: [curtain.offer] }),
    aids,
    place,
  };
}
