// The buttons that are no move: going on, taking chips, sitting down and leaving.

import { ask, isBusy, settle } from "./commands.js";
import { askForSeat, expectToLeave } from "./join.js";
import { hush, tell } from "./toast.js";
import { say } from "./words.js";

let doubted = null; // the offer that has had the first of its two taps

/** As `showButtons` takes them. */
export function offerButtons({ offers }) {
  if (!offers.some(({ label }) => label === doubted)) doubted = null;
  return offers.map((offer, place) => ({
    label: offer.label === doubted ? say("tapAgain") : offer.label,
    gold: place === offers.length - 1,
    press: () => take(offer),
  }));
}

function take({ label, command, opens, confirm, detail }) {
  if (confirm && doubted !== label) {
    return settle(() => {
      doubted = label;
      tell(detail);
    });
  }
  hush();
  if (command?.type === "leave") expectToLeave();
  if (command) ask(command);
  if (opens === "join") askForSeat();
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
