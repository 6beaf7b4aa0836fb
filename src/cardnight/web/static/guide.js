// What a lesson says, at the head of its table or of its board.

import { $, make, redraw } from "./dom.js";
import { cardPicture, leftInHand } from "./pictures.js";

/** @param {Partial<import("./scene.js").Scene>} scene */
export function showGuide({ guide }) {
  document.body.classList.toggle("guided", Boolean(guide));
  $("guide").hidden = !guide;
  if (!guide) return;
  const { text, verdict, cards = [], sides = [] } = guide;
  $("guide-text").textContent = text;
  $("verdict").textContent = verdict?.text ?? "";
  $("verdict").className = verdict?.tone ?? "";
  redraw($("guide-cards"), cards, () => cards.map(cardPicture));
  redraw($("sides"), sides, () => sides.map(side));
}

/** @param {Parts.Insight} move */
const side = ({ title, text, groups }) =>
  make("div", make("p", make("b", title), " ", text), groups && leftInHand(groups));

/** @param {boolean} onBoard */
export function placeGuide(onBoard) {
  const next = $(onBoard ? "lines" : "table");
  if ($("guide").nextElementSibling !== next) next.before($("guide"));
}
