// What the guest asks of the host is kept until it is answered, so none is lost or doubled.

import { sendEdits } from "./edits.js";
import { send, whenAnswered } from "./line.js";

// The next screen may put another button under a finger that is tapping twice.
const SETTLE_MS = 400;

/** @type {Commands.Command | null} */
let unanswered = null;
let unsent = false;
let settling = 0; // a timer
/** @type {() => void} */
let onChange;

/** @param {() => void} listener */
export function watchCommands(listener) {
  onChange = listener;
}

export const isSettling = () => settling !== 0;

export const isBusy = () => isSettling() || unanswered !== null;

/** Lets no tap count for a moment. */
export function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = 0;
    onChange();
  }, SETTLE_MS);
  onChange();
}

/** @param {Commands.Command} command */
export function ask(command) {
  dispatch(command);
  settle();
}

/** The next scene answers a move, but others may change nothing. @param {Commands.Command} command */
function dispatch(command) {
  sendEdits();
  [unanswered, unsent] = [command, !send(command)];
  if (command.type !== "play") whenAnswered(() => unanswered === command && forgetCommand());
}

/**
 * One that may have arrived is sent again on a new connection only while it is still offered.
 * @param {Pages.Page | Parts.Scene} shown @param {boolean} reconnected
 */
export function followHost(shown, reconnected) {
  if (!unanswered) return;
  const waiting =
    unanswered.type === "play"
      ? shown.type === "scene" && shown.own_turn && shown.moment === unanswered.moment
      : unsent || JSON.stringify(shown).includes(JSON.stringify(unanswered));
  if (!waiting) unanswered = null;
  else if (reconnected) dispatch(unanswered);
}

export function forgetCommand() {
  unanswered = null;
  onChange();
}
