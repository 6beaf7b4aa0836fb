// The buttons and the slider of a replay, which can also play itself through.

import { $, button, patch, set } from "./dom.js";
import { currentValue, edit, isPending } from "./edits.js";
import { rangeInput } from "./fields.js";
import { sign } from "./pictures.js";
import { say } from "./words.js";

/** @type {Pages.Steps | undefined} */
let steps;
let playing = 0; // a timer

const position = () => (steps ? currentValue({ key: steps.key, value: steps.position }) : 0);

/** @param {Pages.Steps | undefined} latest @param {boolean} anotherPage */
export function showSteps(latest, anotherPage) {
  steps = latest;
  if (!steps || anotherPage || position() >= steps.last) stop();
  $("steps").hidden = !steps;
  if (!steps) return;
  const { key, last } = steps;
  const slider = rangeInput({ key, value: steps.position, least: 0, most: last });
  patch(
    $("steps"),
    stepButton("first", "firstMove", () => stepBy(-last)),
    stepButton("back", "previousMove", () => stepBy(-1)),
    stepButton(playing ? "pause" : "play", playing ? "pause" : "playThrough", playOrPause),
    stepButton("forward", "nextMove", () => stepBy(1)),
    stepButton("last", "lastMove", () => stepBy(last)),
    set(slider, { "aria-label": say("moves") }),
  );
}

/** @param {string} icon @param {Phrase} phrase @param {() => void} press */
const stepButton = (icon, phrase, press) =>
  set(button("", press, sign(icon)), { "aria-label": say(phrase), title: say(phrase) });

/** @param {number} wanted */
function goTo(wanted) {
  if (steps) edit(steps.key, Math.min(Math.max(wanted, 0), steps.last));
}

/** @param {number} moves */
export function stepBy(moves) {
  stop();
  goTo(position() + moves);
}

export function playOrPause() {
  if (!steps) return;
  if (playing) return stepBy(0);
  const { key, last, seconds } = steps;
  playing = setInterval(() => isPending(key) || goTo(position() + 1), seconds * 1000);
  goTo(position() < last ? position() + 1 : 0);
}

function stop() {
  clearInterval(playing);
  playing = 0;
}

$("steps").addEventListener("input", stop, { capture: true });
