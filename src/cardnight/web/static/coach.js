// The coach's odds and advice. It thinks only while its sheet is open, since others may want it.

import { $, button, make, redraw } from "./dom.js";
import { send } from "./line.js";
import { cardPicture } from "./pictures.js";
import { say } from "./words.js";

const sheet = $("coach");
let coaching = null;
let onAdvice;

export function watchAdvice(listener) {
  onAdvice = listener;
}

export function showCoach(scene) {
  coaching = scene.board ? null : scene.coaching;
  $("show-coach").hidden = !coaching;
  if (!coaching) return sheet.close();
  followSheet();
  const { advice = [], excuse } = coaching;
  redraw($("advice"), advice, () => advice.map(piece));
  $("excuse").textContent = excuse;
}

/** `note` is about the move that is being put together, and comes before the turn's own. */
export function showOdds(note) {
  const { title, figures = [] } = note ?? coaching?.note ?? {};
  const [first] = figures;
  $("glimpse").textContent = first ? `${first.label} ${first.value}` : say("coach");
  redraw($("odds"), [title, figures], () => [title && make("h3", title), ...figures.map(figure)]);
}

function figure({ label, value, share }) {
  const line = make("p", make("span", label), make("b", value));
  line.style.setProperty("--share", `${100 * share}%`);
  return line;
}

function piece(advice) {
  const { label, expected, reason, cards } = advice;
  const words = make("span", make("b", label), make("span.expected", expected), make("span", reason));
  const element = button("", words, () => {
    sheet.close();
    onAdvice(advice);
  });
  if (cards.length) element.append(make("span.spread", ...cards.map(cardPicture)));
  return element;
}

function followSheet() {
  if (coaching && Boolean(coaching.wanted) !== sheet.open) {
    coaching.wanted = sheet.open;
    send({ type: "advise", wanted: sheet.open });
  }
}

$("show-coach").onclick = () => {
  sheet.showModal();
  followSheet();
};
sheet.onclose = followSheet;
