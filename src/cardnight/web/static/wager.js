// The amount of a bet or a raise: typed, slid to, or taken from a shortcut.

import { $, button, redraw } from "./dom.js";

let wager = null;
let touched = false;
let onChange;

const digits = (amount) => amount.toLocaleString("en");
const typedAmount = () => Number($("amount").value.normalize("NFKC").replace(/[\s,]/g, "") || NaN);

export function watchWager(listener) {
  onChange = listener;
}

export const amountIsSet = () => wager !== null && touched;

export function typedWager() {
  const amount = typedAmount();
  const whole = Number.isSafeInteger(amount);
  return {
    move: `${wager.verb} ${$("amount").value}`,
    label: whole ? wager.pattern.replace("{amount}", digits(amount)) : wager.label,
    onStep: wager.steps.includes(amount),
  };
}

export function showWager(offered, moved) {
  const fresh = moved || !wager;
  wager = offered?.steps ? offered : null;
  $("wager").hidden = !wager;
  if (!wager) return;
  $("slider").max = wager.steps.length - 1;
  redraw($("shortcuts"), wager.shortcuts, () =>
    wager.shortcuts.map(({ label, amount }) => button("", label, () => setAmount(amount))),
  );
  if (fresh) [touched, $("amount").value] = [false, digits(wager.steps[0])];
  followAmount();
}

/** The wager's own key goes to the amount, and a shortcut's sets it. */
export function takeShortcut(key) {
  if (!wager) return false;
  const shortcut = wager.shortcuts.find((each) => each.key === key);
  if (shortcut) setAmount(shortcut.amount);
  else if (key === wager.key) {
    $("amount").focus();
    changed();
  }
  return Boolean(shortcut) || key === wager.key;
}

function setAmount(amount) {
  $("amount").value = digits(amount);
  changed();
}

function changed() {
  touched = true;
  followAmount();
  onChange();
}

function followAmount() {
  const [slider, amount] = [$("slider"), typedAmount()];
  slider.value = Math.max(wager.steps.findLastIndex((step) => step <= amount), 0);
  slider.style.setProperty("--filled", `${(100 * slider.value) / slider.max}%`);
  slider.setAttribute("aria-valuetext", $("amount").value);
  wager.shortcuts.forEach((shortcut, place) => {
    $("shortcuts").children[place].setAttribute("aria-pressed", shortcut.amount === amount);
  });
}

$("slider").oninput = ({ target }) => setAmount(wager.steps[target.value]);
$("amount").oninput = changed;
$("amount").onfocus = ({ target }) => target.select();
// In WebKit, the click that gives the focus then undoes the selection.
$("amount").onclick = ({ target }) => setTimeout(() => target.select());
