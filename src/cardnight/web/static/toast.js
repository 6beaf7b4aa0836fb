// A short notice, shown beside what it is about.

import { $, replay } from "./dom.js";

const toast = $("toast");
let timer;

export function tell(text, { wrong = false } = {}) {
  const beside = document.querySelector(".cover:not([hidden]) footer") ?? $("hand");
  const room = toast.parentElement.getBoundingClientRect();
  const { top, left, width } = beside.getBoundingClientRect();
  toast.style.bottom = `${room.bottom - top + 4}px`;
  toast.style.left = `${left + width / 2 - room.left}px`;
  toast.textContent = text;
  toast.classList.toggle("wrong", wrong);
  replay(toast, "shown");
  clearTimeout(timer);
  timer = setTimeout(hush, wrong ? 5000 : 2000);
}

export function hush() {
  toast.textContent = "";
}
