// The coach's odds and advice. It thinks only while its sheet is open, since others may want it.

import { $, button, make, redraw } from "./dom.js";
import { send } from "./line.js";
import { cardPicture } from "./pictures.js";
import { say } from "./words.js";

const sheet = $("coach");
let coaching = null;
const tabs = [...$("coach-tabs").children];
let onAdvice;

export function watchAdvice(listener) {
  onAdvice = listener;
}

export function showCoach(scene) {
  coaching = scene.board ? null : scene.coaching;
  $("show-coach").hidden = !coaching;
  if (!coaching) return sheet.close();
  followSheet();
  const { advice = [], insights = [], excuse } = coaching;
  redraw($("advice"), advice, () => advice.map(piece));
  redraw($("insights"), [insights, excuse], () =>
    insights.length || excuse ? insights.map(insight) : [make("p.muted", say("noInsights"))],
  );
  $("excuse").textContent = excuse;
}

/** The sheet ends above the hand, and above the prompt too where that lies between them. */
export function fitCoach() {
  if (!sheet.open) return;
  const [hand, near] = [$("hand"), $("near")].map((part) => part.getBoundingClientRect());
  const end = innerHeight > innerWidth ? Math.min(near.top, hand.top) : hand.top;
  sheet.style.setProperty("--room", `${end}px`);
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

const spread = (cards) => make("span.spread", ...cards.map(cardPicture));

function piece(advice) {
  const { label, expected, reason, cards, verdict } = advice;
  const judged = verdict && make(`span.verdict.${verdict.tone ?? "plain"}`, verdict.text);
  const element = button("", make("span.move", judged, make("b", label)), () => {
    sheet.close();
    onAdvice(advice);
  });
  if (cards.length) element.append(spread(cards));
  element.append(make("span.reason", reason), make("span.expected", expected));
  return element;
}

function insight({ title, text, groups = [] }) {
  return make("section", make("h3", title), make("div.groups", ...groups.map(spread)), make("p", text));
}

function turnTo(chosen) {
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab === chosen);
  $("advice").hidden = $("odds").hidden = chosen !== tabs[0];
  $("insights").hidden = chosen === tabs[0];
}

function followSheet() {
  if (coaching && Boolean(coaching.wanted) !== sheet.open) {
    coaching.wanted = sheet.open;
    send({ type: "advise", wanted: sheet.open });
  }
}

$("show-coach").onclick = () => {
  sheet.showModal();
  fitCoach();
  followSheet();
};
sheet.onclose = followSheet;
addEventListener("resize", () => requestAnimationFrame(fitCoach)); // once the hand has its rows
for (const tab of tabs) tab.onclick = () => turnTo(tab);
turnTo(tabs[0]);
