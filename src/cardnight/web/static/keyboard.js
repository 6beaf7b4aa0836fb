// Keys that work anywhere on the table. Its menu lists them.

import { pressKey } from "./controls.js";
import { $, sheetIsOpen } from "./dom.js";
import { choose, focusCard, stepAlong } from "./hand.js";
import { playOrPause, stepBy } from "./steps.js";
import { leaveAmount } from "./wager.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!(target instanceof Element) || sheetIsOpen() || target.closest(".closed, .loading")) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Escape" && target.closest(".paged, .replaying")) {
    if (!$("back").hidden) $("back").click();
  } else if ($("stage").inert) return;
  else if (target.closest(".replaying") ? inReplay(key, target) : atTable(event, target)) {
    event.preventDefault();
  }
});

/** Returns whether the key did anything. @param {string} key @param {Element} target */
function inReplay(key, target) {
  if (key in STEPS && !target.matches("input")) stepBy(STEPS[key]);
  else if (key === " " && !target.matches("button:not(.card)")) playOrPause();
  else return false;
  return true;
}

/** Returns whether the key did anything. @param {KeyboardEvent} event @param {Element} target */
function atTable({ key, repeat }, target) {
  if (key === "Enter") {
    // Any other button has its own use for the key.
    if (target.matches("button:not(.card)") || repeat) return false;
    pressKey(key);
  } else if (key === "Escape" && target.closest("#wager")) leaveAmount();
  else if (target.matches("input")) return false;
  else if (key in STEPS) stepAlong(STEPS[key]);
  else if (key === "Escape") choose([]);
  else if (repeat || !pressKey(key.toLowerCase())) return false;
  // Enter is now for the move, and not for the button that was last pressed.
  else if (document.activeElement?.matches("button")) focusCard();
  return true;
}
