// A short message about what was just tried. It lies beside the cards, or above a page's buttons.

import { $, all, replay } from "./dom.js";
import { sound } from "./sounds.js";

const SHOWN_MS = 4000;

const toast = $("toast");
let timer = 0;

/** @param {string} text */
export function tell(text, { wrong = false } = {}) {
  const [place = $("near")] = all(".cover:not([hidden]) footer");
  if (toast.parentElement !== place) place.prepend(toast);
  toast.textContent = text;
  toast.classList.toggle("wrong", wrong);
  replay(toast, "shown");
  if (wrong) {
    sound("error");
    replay($("hand"), "bounced");
  }
  clearTimeout(timer);
  timer = setTimeout(hush, SHOWN_MS);
}

export function hush() {
  toast.textContent = "";
}
