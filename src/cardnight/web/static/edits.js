// Changes to a page's fields. Each is shown at once, and kept until the host has answered it.

import { send, whenAnswered } from "./line.js";

// A slider would otherwise send faster than the host allows.
const BETWEEN_MS = 150;

/** @type {Map<string, { value: Commands.Edit["value"], sent: boolean }>} */
const pending = new Map();
let page = "";
let timer = 0;
let lastSent = 0;
/** @type {() => void} */
let onChange;

/** @param {() => void} listener */
export function watchEdits(listener) {
  onChange = listener;
}

/** @param {string} name of the page in view @param {boolean} reconnected */
export function followPage(name, reconnected) {
  if (name !== page) pending.clear();
  page = name;
  if (!reconnected) return;
  for (const change of pending.values()) change.sent = false;
  sendEdits();
}

/**
 * The value that the viewer has given a field, or else the host's.
 * @template {Commands.Edit["value"]} V @param {{ key: string, value: V }} field @returns {V}
 */
export const currentValue = ({ key, value }) =>
  /** @type {V | undefined} */ (pending.get(key)?.value) ?? value;

/** @param {string} key */
export const isPending = (key) => pending.has(key);

/** @param {string} key @param {Commands.Edit["value"]} value @param {number} waitMs for more */
export function edit(key, value, waitMs = 0) {
  pending.set(key, { value, sent: false });
  clearTimeout(timer);
  timer = setTimeout(sendEdits, Math.max(waitMs, lastSent + BETWEEN_MS - performance.now()));
  onChange();
}

export function sendEdits() {
  const unsent = [...pending].filter(([, change]) => !change.sent);
  if (!unsent.length) return;
  for (const [key, change] of unsent) {
    change.sent = send({ type: "edit", key, value: change.value, page });
  }
  lastSent = performance.now();
  whenAnswered(() => {
    for (const [key, change] of unsent) if (pending.get(key) === change) pending.delete(key);
    onChange();
  });
}
