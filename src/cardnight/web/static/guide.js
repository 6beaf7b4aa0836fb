// What a lesson says, at the head of its table or of its board.

import { $, redraw } from "./dom.js";
import { cardPicture } from "./pictures.js";

/** @param {Partial<import("./scene.js").Scene>} scene */
export function showGuide({ guide }) {
  document.body.classList.toggle("guided", Boolean(guide));
  $("guide").hidden = !guide;
  if (!guide) return;
  const { text, verdict, cards = [] } = guide;
  $("guide-text").textContent = text;
  $("verdict").textContent = verdict?.text ?? "";
  $("verdict").className = verdict?.tone ?? "";
  redraw($("guide-cards"), cards, () => cards.map(cardPicture));
}

/** @param {boolean} onBoard */
export function placeGuide(onBoard) {
  const next = $(onBoard ? "lines" : "table");
  if ($("guide").nextElementSibling !== next) next.before($("guide"));
}
