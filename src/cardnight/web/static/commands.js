// What the guest asks of the table is kept until the table shows it, so none is lost or doubled.

import { send } from "./line.js";

// The next scene may put another button under a finger that is tapping twice.
const SETTLE_MS = 400;

let unanswered = null;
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
  settle(() => send((unanswered = command)));
}

/** A command names its moment, so it does no harm to send it again on a new connection. */
export function followScene(scene, reconnected) {
  if (!unanswered) return;
  const offered = ({ command }) => JSON.stringify(command) === JSON.stringify(unanswered);
  const waiting =
    unanswered.type === "play"
      ? scene.own_turn && scene.moment === unanswered.moment
      : scene.offers.some(offered);
  if (!waiting) unanswered = null;
  else if (reconnected) send(unanswered);
}

export function forgetCommand() {
  unanswered = null;
  onChange();
}
