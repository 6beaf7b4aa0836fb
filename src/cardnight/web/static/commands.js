// What the guest asks of the host is kept until it is answered, so none is lost or doubled.

import { send } from "./line.js";

// The next scene may put another button under a finger that is tapping twice.
const SETTLE_MS = 400;

let unanswered = null;
let unsent = false;
let settling = false;
let onChange;

export function watchCommands(listener) {
  onChange = listener;
}

export const isBusy = () => settling || unanswered !== null;

/** Do `action`, and let no other follow at once. */
export function settle(action) {
  settling = true;
  setTimeout(() => {
    settling = false;
    onChange();
  }, SETTLE_MS);
  action();
  onChange();
}

export function ask(command) {
  settle(() => dispatch(command));
}

/** A move is answered by the next scene. Anything else may change nothing, so a pong answers it. */
function dispatch(command) {
  [unanswered, unsent] = [command, !send(command)];
  if (command.type !== "play") send({ type: "ping" });
}

/** One that may have arrived is sent again on a new connection only while it is still offered. */
export function followHost(shown, reconnected) {
  if (!unanswered) return;
  const waiting =
    unanswered.type === "play"
      ? shown.own_turn && shown.moment === unanswered.moment
      : unsent || JSON.stringify(shown).includes(JSON.stringify(unanswered));
  if (!waiting) unanswered = null;
  else if (reconnected) dispatch(unanswered);
}

export function forgetCommand() {
  unanswered = null;
  onChange();
}
