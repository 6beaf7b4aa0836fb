// The amount of a bet or a raise: typed, slid to, or taken from a shortcut.

import { $, all, button, childrenOf, redraw, set } from "./dom.js";
import { digits, readNumber } from "./words.js";

const [box, slider] = /** @type {HTMLInputElement[]} */ ([$("amount"), $("slider")]);
/** @type {number[]} Empty while no wager can be made. */
let steps = [];
/** @type {Parts.Shortcut[]} */
let shortcuts = [];
let ownKey = "";
let touched = false;
/** @type {() => void} */
let onChange;

/** @param {() => void} listener */
export function watchWager(listener) {
  onChange = listener;
}

export const amountIsSet = () => steps.length > 0 && touched;

/** @param {Parts.Wager} wager */
export function typedWager({ verb, label, pattern = label }) {
  const amount = readNumber(box.value);
  return {
    move: `${verb} ${box.value}`,
    label: Number.isSafeInteger(amount) ? pattern.replace("{amount}", digits(amount)) : label,
    onStep: steps.includes(amount),
  };
}

/** @param {Parts.Wager | undefined} wager @param {boolean} moved */
export function showWager(wager, moved) {
  const fresh = moved || !steps.length;
  ({ steps = [], shortcuts = [], key: ownKey = "" } = wager ?? {});
  $("wager").hidden = !steps.length;
  if (!steps.length) return;
  set(slider, { max: steps.length - 1 });
  redraw($("shortcuts"), shortcuts, () =>
    shortcuts.map(({ label, amount }) => button("", () => setAmount(amount), label)),
  );
  if (fresh) [touched, box.value] = [false, digits(steps[0])];
  followAmount();
}

/** The wager's own key goes to the amount, and a shortcut's sets it. @param {string} key */
export function takeShortcut(key) {
  if (!steps.length) return false;
  const shortcut = shortcuts.find((each) => each.key === key);
  if (shortcut) setAmount(shortcut.amount);
  else if (key === ownKey) {
    box.focus();
    changed();
  }
  return Boolean(shortcut) || key === ownKey;
}

/** Keys are for the table again, and Enter no longer wagers. */
export function leaveAmount() {
  for (const part of all(":focus", $("wager"))) part.blur();
  [touched, box.value] = [false, digits(steps[0])];
  followAmount();
  onChange();
}

/** @param {number} amount */
export function setAmount(amount) {
  box.value = digits(amount);
  changed();
}

function changed() {
  touched = true;
  followAmount();
  onChange();
}

function followAmount() {
  const amount = readNumber(box.value);
  const place = steps.findLastIndex((step) => step <= amount);
  slider.valueAsNumber = Math.max(place, 0);
  const filled = `${(100 * slider.valueAsNumber) / (steps.length - 1 || 1)}%`;
  set(slider, { "--filled": filled, "aria-valuetext": box.value });
  childrenOf($("shortcuts")).forEach((element, place) => {
    set(element, { "aria-pressed": shortcuts[place].amount === amount });
  });
}

slider.oninput = () => setAmount(steps[slider.valueAsNumber]);
box.oninput = changed;
box.onfocus = () => box.select();
// In WebKit, the click that gives the focus then undoes the selection.
box.onclick = () => setTimeout(() => box.select());
