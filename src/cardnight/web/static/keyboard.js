// Keys that work anywhere on the table. The settings list them.

import { $ } from "./dom.js";
import { pressKey } from "./controls.js";
import { goBack } from "./page.js";
import { choose, focusCard, stepAlong } from "./hand.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && !document.querySelector("dialog[open]")) goBack();
  const elsewhere = $("stage").inert || target.closest("dialog, .closed, .loading");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Enter") {
    // Any other button has its own use for the key.
    if (target.matches("button:not(.card)") || event.repeat) return;
    pressKey(key);
  } else if (target.matches("input")) return;
  else if (key in STEPS) stepAlong(STEPS[key]);
  else if (key === "Escape") choose([]);
  else if (event.repeat || !pressKey(key.toLowerCase())) return;
  // Enter is now for the move, and not for the button that was last pressed.
  else if (document.activeElement.matches("button")) focusCard();
  event.preventDefault();
});
