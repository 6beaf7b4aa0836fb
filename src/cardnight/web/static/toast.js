// A short notice, shown beside the cards or in the panel that lies over them.

import { $, replay } from "./dom.js";

const SHOWN_MS = 4000;

const toast = $("toast");
let timer;

export function tell(text, { wrong = false } = {}) {
  const place = document.querySelector(".cover:not([hidden]) footer") ?? $("near");
  if (toast.parentElement !== place) place.prepend(toast);
  toast.textContent = text;
  toast.classList.toggle("wrong", wrong);
  replay(toast, "shown");
  clearTimeout(timer);
  timer = setTimeout(hush, SHOWN_MS);
}

export function hush() {
  toast.textContent = "";
}
