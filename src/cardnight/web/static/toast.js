// Short messages. One about a move lies beside the cards; news of the table lies at the top.

import { $, replay } from "./dom.js";
import { sound } from "./sounds.js";

const SHOWN_MS = 4000;
const NOTICE_MS = 10000;

const toast = $("toast");
let timer;
let noticeTimer;

export function tell(text, { wrong = false } = {}) {
  const place = document.querySelector(".cover:not([hidden]) footer") ?? $("near");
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

/** It outlasts the moves that follow, unless it is tapped away. */
export function notify(text) {
  $("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismiss, NOTICE_MS);
}

function dismiss() {
  $("notice").textContent = "";
}

$("notice").onclick = dismiss;
