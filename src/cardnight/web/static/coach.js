// The coach's odds and advice. It thinks only while its sheet is open, since others may want it.

import { $, button, childrenOf, flags, make, redraw, set, sheet } from "./dom.js";
import { send } from "./line.js";
import { take } from "./offers.js";
import { leftInHand, spread } from "./pictures.js";
import { remark } from "./terms.js";
import { say } from "./words.js";

const panel = sheet("coach");
const tabs = childrenOf($("coach-tabs"));
/** @type {Parts.Coaching | undefined} */
let coaching;
/** @type {(advice: Parts.Advice) => void} */
let onAdvice;
/** @type {() => string} */
let readyMove;

/** @param {typeof onAdvice} listener @param {typeof readyMove} ready what the guest has put together */
export function watchAdvice(listener, ready) {
  [onAdvice, readyMove] = [listener, ready];
}

/** @param {Partial<import("./scene.js").Scene>} scene */
export function showCoach(scene) {
  coaching = scene.board ? undefined : scene.coaching;
  $("show-coach").hidden = !coaching;
  if (!coaching) return panel.close();
  followSheet();
  const { advice = [], raised, insights = [], excuse = "" } = coaching;
  // The move that the guest has put together comes first, as it is what they asked about.
  const own = raised ?? advice.find(({ move }) => move === readyMove());
  const listed = own ? [own, ...advice.filter((each) => each !== own)] : advice;
  redraw($("advice"), listed, () => listed.map((each) => piece(each, each === advice[0])));
  redraw($("insights"), [insights, excuse], () =>
    insights.length || excuse ? insights.map(insight) : [make("p.muted", say("noInsights"))],
  );
  $("excuse").textContent = excuse;
}

/** The sheet ends above the hand, and above the prompt too where that lies between them. */
export function fitCoach() {
  if (!panel.open) return;
  const [hand, near] = [$("hand"), $("near")].map((part) => part.getBoundingClientRect());
  const end = innerHeight > innerWidth ? Math.min(near.top, hand.top) : hand.top;
  panel.style.setProperty("--room", `${end}px`);
}

/** @param {Parts.Note} [note] about the move being put together; it comes before the turn's own */
export function showOdds(note) {
  const { title, figures = [] } = note ?? coaching?.note ?? {};
  const [first] = figures;
  $("glimpse").textContent = first ? `${first.label} ${first.value}` : say("coach");
  redraw($("odds"), [title, figures], () => [title && make("h3", title), ...figures.map(figure)]);
}

/** @param {Parts.Figure} odds */
const figure = ({ label, value, share }) =>
  set(make("p", make("span", label), make("b", value)), { "--share": `${100 * share}%` });

/** @param {Parts.Advice} advice @param {boolean} best */
function piece(advice, best) {
  const { label, expected, reason, cards, verdict, groups, lines } = advice;
  const follow = () => {
    panel.close();
    onAdvice(advice);
  };
  const move = button(
    ".move",
    follow,
    make("span.heading", verdict && remark("span.verdict", verdict), make("b", label)),
    cards.length && spread(cards),
    make("span.reason", reason),
    groups && leftInHand(groups),
    make("span.expected", expected),
  );
  const onward = lines && button(".lines", () => take(lines), lines.label);
  return make(`div.piece${flags({ best })}`, move, onward);
}

/** @param {Parts.Insight} found */
function insight({ title, text, groups = [] }) {
  return make(
    "section",
    make("h3", title),
    make("div.groups", ...groups.map(spread)),
    make("p", text),
  );
}

/** @param {HTMLElement} chosen */
function turnTo(chosen) {
  for (const tab of tabs) set(tab, { "aria-pressed": tab === chosen });
  $("advice").hidden = $("odds").hidden = chosen !== tabs[0];
  $("insights").hidden = chosen === tabs[0];
}

function followSheet() {
  if (coaching && Boolean(coaching.wanted) !== panel.open) {
    coaching.wanted = panel.open;
    send({ type: "advise", wanted: panel.open, move: readyMove() });
  }
}

$("show-coach").onclick = () => {
  panel.showModal();
  fitCoach();
  followSheet();
};
panel.onclose = followSheet;
addEventListener("resize", () => requestAnimationFrame(fitCoach)); // once the hand has its rows
for (const tab of tabs) tab.onclick = () => turnTo(tab);
turnTo(tabs[0]);
