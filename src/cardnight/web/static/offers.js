// The buttons that are no move, wherever they are, and the sheet that asks before some of them.

import { ask, isBusy, isSettling, settle } from "./commands.js";
import { $, all, button, childrenOf, closeSheets, flags, make, set, sheet } from "./dom.js";
import { sign } from "./pictures.js";
import { hush, tell } from "./toast.js";
import { say } from "./words.js";

/**
 * @typedef {Omit<Parts.Offer, "type">} Offer The page makes a few of its own.
 * @typedef {object} Slot One of a row of buttons.
 * @property {string} label
 * @property {boolean} [gold]
 * @property {string} [count]
 * @property {string} [refusal]
 * @property {() => void} [press]
 */

/** @param {Offer[]} offers of a scene @returns {Slot[]} */
export const offerSlots = (offers) =>
  offers.map((offer, place) => ({
    label: offer.label,
    gold: place === offers.length - 1,
    refusal: offer.disabled ? offer.detail || offer.label : "",
    press: () => take(offer),
  }));

/** @param {Offer} offer */
export function offerButton(offer) {
  const { label, choices, chosen, main, danger, disabled, icon, icon_only: iconOnly } = offer;
  const bare = Boolean(icon && iconOnly);
  const look = flags({ primary: main && !disabled, main, danger, refused: disabled, icon: bare });
  const element = button(
    `.offer${look}`,
    () => take(offer),
    icon && sign(icon),
    make(bare ? "span.unseen" : "span", label),
    choices && !bare && sign("down"),
  );
  return set(element, {
    title: bare ? label : undefined,
    "aria-pressed": chosen,
    "aria-haspopup": choices && "dialog",
    "aria-disabled": isBusy() || Boolean(disabled),
  });
}

export function markBusy() {
  for (const each of all(".offer:not(.refused)")) set(each, { "aria-disabled": isBusy() });
  for (const each of all(".control")) set(each, { "aria-disabled": isSettling() });
}

/** @param {Offer} offer */
export function take(offer) {
  if (isBusy()) return;
  const { label, command, choices, confirm, detail, danger, disabled } = offer;
  hush();
  closeSheets();
  if (disabled) {
    if (detail) tell(detail, { wrong: true });
  } else if (choices) question(label, detail, make("div.stack", ...choices.map(offerButton)));
  else if (confirm) {
    const answers = [{ label: say("cancel") }, { label, command, danger, main: !danger }];
    question(label, detail, make("div.row", ...answers.map(offerButton)));
  } else if (command) ask(command, label);
  else settle();
}

/** @param {string} title @param {string | undefined} detail @param {HTMLElement} answers */
export function question(title, detail, answers) {
  closeSheets();
  $("question-title").textContent = title;
  $("answers").replaceChildren(make("p.muted", detail), answers);
  sheet("question").showModal();
  all("[aria-pressed=true]", answers)[0]?.focus();
  settle();
}

/**
 * The row's buttons are reused, and never `disabled`, so that the keyboard's focus stays.
 * @param {HTMLElement} row @param {Slot[]} slots
 */
export function showButtons(row, slots) {
  while (row.children.length < slots.length) row.prepend(make("button"));
  row.hidden = !slots.length;
  row.dataset.count = String(slots.length);
  const unused = row.children.length - slots.length;
  childrenOf(row).forEach((element, place) => {
    const { label = "", gold, count = "", refusal, press } = slots[place - unused] ?? {};
    element.hidden = !label;
    element.textContent = label;
    element.classList.toggle("primary", Boolean(gold && !refusal));
    set(element, { "data-count": count, "aria-disabled": isBusy() || Boolean(refusal) });
    element.onclick = () => isBusy() || (refusal ? tell(refusal, { wrong: true }) : press?.());
  });
}

// A second tap must not work a field, raise the keyboard, or close the sheet that the first opened.
for (const kind of ["mousedown", "click"]) {
  const swallow = (/** @type {Event} */ event) => {
    const { target } = event;
    if (!isSettling() || !(target instanceof Element)) return;
    if (!target.matches("#question") && !target.closest(".field")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(kind, swallow, { capture: true });
}
