// What the guest taps is kept until it is answered, so that no tap is lost or doubled.

import { sendEdits } from "./edits.js";
import { send, whenAnswered } from "./line.js";
import { showNotice } from "./notices.js";
import { say } from "./words.js";

// The next screen may put another button under a finger that is tapping twice.
const SETTLE_MS = 400;

/** @type {Map<string, { tap: Messages.Tap, label: string }>} By id. */
const unanswered = new Map();
/** @type {Messages.Tap["made_at"]} */
let position = null;
let offline = false; // what is on the screen may be out of date
let settling = 0; // a timer
/** @type {() => void} */
let onChange;

/** @param {() => void} listener */
export function watchCommands(listener) {
  onChange = listener;
}

export const isSettling = () => settling !== 0;

export const isBusy = () => isSettling() || unanswered.size > 0;

/** Lets no tap count for a moment. */
export function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    onChange();
  }, SETTLE_MS);
  onChange();
}

/** @param {Commands.Command} command @param {string} label of its button */
export function ask(command, label = "") {
  const id = Math.random().toString(36).slice(2);
  unanswered.set(id, { tap: { type: "tap", id, command, made_at: position }, label });
  if (!offline) dispatch({ type: "tap", id, command });
  settle();
}

/** @param {Messages.Tap} tap */
function dispatch(tap) {
  sendEdits();
  send(tap);
  whenAnswered(() => {
    unanswered.delete(tap.id);
    onChange();
  });
}

/**
 * A new connection gets every tap that was not answered, with the position that it was made in.
 * @param {Pages.Page | Parts.Scene} shown @param {number} table @param {boolean} reconnected
 */
export function followHost(shown, table, reconnected) {
  position = shown.type === "scene" ? { table, moment: shown.moment } : null;
  if (!reconnected) return;
  offline = false;
  for (const { tap } of unanswered.values()) dispatch(tap);
}

/** @param {boolean} refused a tap may be the reason, so none is sent again */
export function holdTaps(refused) {
  offline = true;
  if (refused) for (const id of unanswered.keys()) sayLate(id);
  onChange();
}

/** It is a notice, which the moves that follow do not sweep away. @param {string} id */
export function sayLate(id) {
  const button = unanswered.get(id)?.label;
  unanswered.delete(id);
  if (button) showNotice(say("late", { button }), "error");
}
