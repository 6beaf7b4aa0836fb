// The buttons under the hand. They put a move's text together, and the host judges it.

import { showOdds, watchAdvice } from "./coach.js";
import { ask } from "./commands.js";
import { $, all, childrenOf, button as makeButton, redraw, set } from "./dom.js";
import { choose, chosenCards, watchChoice } from "./hand.js";
import { send } from "./line.js";
import { offerSlots, showButtons } from "./offers.js";
import { hush, tell } from "./toast.js";
import {
  amountIsSet,
  setAmount,
  showWager,
  takeShortcut,
  typedWager,
  watchWager,
} from "./wager.js";
import { say } from "./words.js";

/**
 * @import { Scene } from "./scene.js"
 * @typedef {import("./offers.js").Slot & Partial<Parts.Button> & { legal?: boolean }} Button
 */

const CHECK_MS = 70;

/** @type {Scene} */
let scene;
/** @type {Button[]} */
let buttons = [];
/** @type {Map<string | undefined, Parts.Preview>} Of each move asked about at this moment. */
let previews = new Map();
let asked = "";
let checking = false; // a slider would otherwise ask faster than the host allows
/** @type {{ key: string, place: number } | null} The button that raised the cards, and which play. */
let hinted = null;
let armed = ""; // a move that was advised, or that stakes everything and whose key was pressed

/** @param {Scene} next @param {boolean} reconnected */
export function showControls(next, reconnected) {
  const moved =
    next.place !== scene?.place || next.moment !== scene.moment || next.seat !== scene.seat;
  scene = next;
  if (moved) {
    [hinted, armed] = [null, ""];
    hush();
  }
  if (moved || reconnected) [previews, asked] = [new Map(), ""];
  showWager(scene.controls.wager, moved);
  drawControls();
}

/** @param {Messages.Checked} checked */
export function showPreview({ move, moment, preview }) {
  if (moment !== scene?.moment) return;
  previews.set(move, preview);
  drawControls();
  explain();
}

/** Does what that key does, and returns whether there was anything. @param {string} key */
export function pressKey(key) {
  if (takeShortcut(key)) return true;
  const kind = childrenOf($("kinds")).find((each) => each.dataset.key === key);
  kind?.click();
  if (kind) return true;
  const button = buttons.find((each) => (key === "Enter" ? each.gold : each.key === key));
  const last = buttons.at(-1); // which says why it cannot be pressed, or is still being checked
  const pressed = button ?? (key === "Enter" && !last?.legal && last);
  if (!pressed) return false;
  if (pressed.confirm && (key !== "Enter" || armed !== pressed.move)) {
    armed = pressed.move ?? "";
    drawControls();
    tell(say("stakesAll"));
  } else
    childrenOf($("buttons"))
      .at(buttons.indexOf(pressed) - buttons.length)
      ?.click();
  return true;
}

export function drawControls() {
  if (!scene) return;
  const { buttons: plain = [], picking, wager } = scene.controls;
  const built = picking ? pickedButton(picking) : wager && wagerButton(wager);
  const hint = picking?.hints && hintButton(picking.hints);
  buttons = [hint, ...plain.map(moveButton), built].filter((button) => button !== undefined);
  const urged = armed || urgedMove(built);
  for (const button of buttons) button.gold = button.legal && button.move === urged;
  if (scene.offers.length && !scene.board) buttons = offerSlots(scene.offers);
  showButtons($("buttons"), buttons);
  showKinds(picking ?? {});
  showOdds(previews.get(built?.move)?.note);
}

/** It leaves the last tap to the guest. @param {Parts.Advice} advice */
function makeReady({ move, cards, amount }) {
  const { buttons: plain = [], picking, wager } = scene.controls;
  if (picking) choose(cards);
  if (plain.some((button) => button.move === move)) armed = move;
  else if (wager?.steps) setAmount(amount);
  drawControls();
  all("#buttons .primary")[0]?.focus();
}

const isBegun = () => chosenCards().length > 0 || amountIsSet();

/** @param {Button} [built] */
function urgedMove(built) {
  const { main, neutral } = scene.controls;
  return (isBegun() ? built : (main ?? (neutral ? undefined : built)))?.move;
}

/** @param {Button & { move: string }} button @returns {Button} */
function moveButton(button) {
  const press = () => {
    hush();
    ask({ type: "play", move: button.move, moment: scene.moment }, button.label);
  };
  return { legal: !button.refusal, ...button, press };
}

const waiting = () => (scene.own_turn ? "" : scene.prompt?.text);

/**
 * Raises the first of `plays` or, if that key raised the cards that are up, the next.
 * @param {string[][]} plays @param {string} key
 */
function stepThrough(plays, key) {
  const place = hinted?.key === key ? (hinted.place + 1) % plays.length : 0;
  choose(plays[place]);
  hinted = { key, place };
  drawControls();
}

/** @param {string[][]} plays @returns {Button} */
function hintButton(plays) {
  const refusal = waiting() || (plays.length ? "" : say("noHint"));
  const press = () => stepThrough(plays, "h");
  const count = hinted?.key === "h" ? `${hinted.place + 1}/${plays.length}` : "";
  return { label: say("hint"), key: "h", count, refusal, press };
}

/** @param {Partial<Parts.Picking>} picking */
function showKinds({ kinds = [], hints = [] }) {
  redraw($("kinds"), [kinds, scene.place, scene.moment], () =>
    kinds.map(({ label, key, first, count }) => {
      const press = () => stepThrough(hints.slice(first, first + count), key);
      return set(makeButton("", press, label), { "data-key": key });
    }),
  );
}

/** @param {Parts.Picking} picking @returns {Button} */
function pickedButton({ verb = "", label, mark, none }) {
  const cards = chosenCards();
  if (cards.length) return checkedButton([verb, ...cards].join(" ").trim(), mark ?? say("play"));
  return none ? moveButton(none) : { label, refusal: waiting() || label };
}

/** @param {Parts.Wager} wager @returns {Button} */
function wagerButton(wager) {
  const { label, refusal } = wager;
  if (refusal) return { label, refusal };
  const { move, label: worded, onStep } = typedWager(wager);
  const button = checkedButton(move, worded);
  button.legal ||= onStep;
  return button;
}

/**
 * Until the host has named the move, `plain` does, so that no other move's name is left up.
 * @param {string} move @param {string} plain
 */
function checkedButton(move, plain) {
  if (scene.own_turn && !previews.has(move)) check(move);
  const { label, refusal = waiting() } = previews.get(move) ?? {};
  return moveButton({ move, label: label ?? plain, refusal, legal: Boolean(label) });
}

/** @param {string} move */
function check(move) {
  if (checking || move === asked || !send({ type: "check", move })) return;
  [checking, asked] = [true, move];
  setTimeout(() => {
    checking = false;
    drawControls();
  }, CHECK_MS);
}

function explain() {
  const refusal = previews.get(buttons.at(-1)?.move)?.refusal;
  if (refusal) tell(refusal);
}

function moveChanged() {
  [hinted, armed] = [null, ""];
  hush();
  drawControls();
  explain();
}

watchChoice(moveChanged);
watchWager(moveChanged);
watchAdvice(makeReady, () => armed || (isBegun() && buttons.at(-1)?.move) || "");
