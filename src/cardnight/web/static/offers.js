// The buttons that are no move, wherever they are, and the sheet that asks before some of them.

import { ask, isBusy, settle } from "./commands.js";
import { $, button, make } from "./dom.js";
import { askForSeat, expectToLeave } from "./join.js";
import { send } from "./line.js";
import { hush, tell } from "./toast.js";
import { say } from "./words.js";

/** As `showButtons` takes them. */
export const offerButtons = ({ offers }) =>
  offers.map((offer, place) => ({
    label: offer.label,
    gold: place === offers.length - 1,
    press: () => take(offer),
  }));

export function offerButton(offer, selector = "") {
  const kind = offer.choices ? "opening" : "";
  const element = button(`.offer.${kind}${selector}`, make("span", offer.label), () => take(offer));
  if ("chosen" in offer) element.setAttribute("aria-pressed", offer.chosen);
  if (offer.choices) element.setAttribute("aria-haspopup", "dialog");
  element.setAttribute("aria-disabled", isBusy());
  return element;
}

export function markBusy() {
  for (const each of document.querySelectorAll(".offer")) {
    each.setAttribute("aria-disabled", isBusy());
  }
}

export function take(offer) {
  if (isBusy()) return;
  const { label, command, opens, choices, confirm, detail, repeatable } = offer;
  hush();
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  if (choices) return question(offer, make("div.stack", ...choices.map((it) => offerButton(it))));
  if (confirm) {
    const [no, yes] = [{ label: say("cancel") }, { label, command, opens, detail }];
    return question(offer, make("div.row", offerButton(no), offerButton(yes, ".primary")));
  }
  if (command?.type === "leave") expectToLeave();
  if (command) (repeatable ? send : ask)(command);
  if (opens === "join") askForSeat();
}

function question({ label, about = label, detail }, answers) {
  settle(() => {
    $("question-title").textContent = about;
    $("answers").replaceChildren(make("p.muted", detail), answers);
    $("question").showModal();
    answers.querySelector("[aria-pressed=true]")?.focus();
  });
}

/** The row's buttons are reused, and never `disabled`, so that the keyboard's focus stays. */
export function showButtons(row, buttons) {
  const wanted = [...Array(row.children.length), ...buttons].slice(-row.children.length);
  row.hidden = !buttons.length;
  [...row.children].forEach((slot, place) => {
    const { label, gold, count, refusal, press } = wanted[place] ?? {};
    slot.hidden = !label;
    slot.textContent = label;
    slot.dataset.count = count ?? "";
    slot.classList.toggle("primary", Boolean(gold && !refusal));
    slot.setAttribute("aria-disabled", isBusy() || Boolean(refusal));
    slot.onclick = () => isBusy() || (refusal ? tell(refusal, { wrong: true }) : press());
  });
}
