// The buttons under the hand. They put a move's text together, and the host judges it.

import { showOdds, watchAdvice } from "./coach.js";
import { ask } from "./commands.js";
import { $, button as makeButton, redraw } from "./dom.js";
import { choose, chosenCards, watchChoice } from "./hand.js";
import { send } from "./line.js";
import { offerButtons, showButtons } from "./offers.js";
import { hush, tell } from "./toast.js";
import { amountIsSet, setAmount, showWager, takeShortcut, typedWager, watchWager } from "./wager.js";
import { say } from "./words.js";

const CHECK_MS = 70;

let scene;
let buttons = [];
let previews = new Map(); // of each move that the host was asked about at this moment
let asked = null;
let checking = false; // a slider would otherwise ask faster than the host allows
let hinted = null; // the key of the button that raised the cards, and their place among its plays
let armed = null; // a move that was advised, or that stakes everything and whose key was pressed

export function showControls(next, reconnected) {
  const moved = ["place", "moment", "seat"].some((fact) => next[fact] !== scene?.[fact]);
  scene = next;
  if (moved) {
    [hinted, armed] = [null, null];
    hush();
  }
  if (moved || reconnected) [previews, asked] = [new Map(), null];
  showWager(scene.controls.wager, moved);
  drawControls();
}

export function showPreview({ move, moment, preview }) {
  if (moment !== scene?.moment) return;
  previews.set(move, preview);
  drawControls();
  explain();
}

/** Do what that key does, if anything. */
export function pressKey(key) {
  if (takeShortcut(key)) return true;
  const kind = [...$("kinds").children].find((each) => each.dataset.key === key);
  kind?.click();
  if (kind) return true;
  const button = buttons.find((each) => (key === "Enter" ? each.gold : each.key === key));
  const pressed = button ?? (key === "Enter" && buttons.at(-1));
  if (!pressed) return false;
  if (pressed.confirm && (key !== "Enter" || armed !== pressed.move)) {
    armed = pressed.move;
    drawControls();
    tell(say("stakesAll"));
  } else [...$("buttons").children].at(buttons.indexOf(pressed) - buttons.length).click();
  return true;
}

export function drawControls() {
  const { buttons: plain = [], picking, wager } = scene.controls;
  const built = picking ? pickedButton(picking) : wager && wagerButton(wager);
  buttons = [picking?.hints && hintButton(picking.hints), ...plain.map(moveButton), built];
  buttons = buttons.filter(Boolean);
  const urged = armed ?? urgedMove(built);
  for (const button of buttons) button.gold = button.legal && button.move === urged;
  if (scene.offers.length && !scene.board) buttons = offerButtons(scene);
  showButtons($("buttons"), buttons);
  showKinds(picking?.hints ? picking : {});
  showOdds(previews.get(built?.move)?.note);
}

/** It leaves the last tap to the guest. */
function makeReady({ move, cards, amount }) {
  const { buttons: plain = [], picking, wager } = scene.controls;
  if (picking) choose(cards);
  if (plain.some((button) => button.move === move)) armed = move;
  else if (wager?.steps) setAmount(amount);
  drawControls();
  $("buttons").querySelector(".primary")?.focus();
}

function urgedMove(built) {
  const begun = chosenCards().length || amountIsSet();
  return (begun ? built : (scene.controls.main ?? built))?.move;
}

function moveButton(button) {
  const press = () => {
    hush();
    ask({ type: "play", move: button.move, moment: scene.moment });
  };
  return { legal: !button.refusal, ...button, press };
}

const waiting = () => (scene.own_turn ? "" : scene.prompt?.text);

/** Raise the first of `plays` or, if that key raised the cards that are up, the next. */
function stepThrough(plays, key) {
  const place = hinted?.key === key ? (hinted.place + 1) % plays.length : 0;
  choose(plays[place]);
  hinted = { key, place };
  drawControls();
}

function hintButton(plays) {
  const refusal = waiting() || (plays.length ? "" : say("noHint"));
  const press = () => stepThrough(plays, "h");
  const count = hinted?.key === "h" ? `${hinted.place + 1}/${plays.length}` : "";
  return { label: say("hint"), key: "h", count, refusal, press };
}

function showKinds({ kinds = [], hints }) {
  redraw($("kinds"), [kinds, scene.place, scene.moment], () =>
    kinds.map(({ label, key, first, count }) => {
      const element = makeButton("", label, () => stepThrough(hints.slice(first, first + count), key));
      element.dataset.key = key;
      return element;
    }),
  );
}

function pickedButton({ verb = "", label, mark, none }) {
  const cards = chosenCards();
  if (cards.length) return checkedButton([verb, ...cards].join(" ").trim(), mark ?? say("play"));
  return none ? moveButton(none) : { label, refusal: waiting() || label };
}

function wagerButton({ label, refusal }) {
  if (refusal) return { label, refusal };
  const { move, label: worded, onStep } = typedWager();
  const button = checkedButton(move, worded);
  button.legal ||= onStep;
  return button;
}

/** Until the host has named the move, `plain` does, so that no other move's name is left up. */
function checkedButton(move, plain) {
  if (scene.own_turn && !previews.has(move)) check(move);
  const { label, refusal = waiting() } = previews.get(move) ?? {};
  return moveButton({ move, label: label ?? plain, refusal, legal: Boolean(label) });
}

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
  [hinted, armed] = [null, null];
  hush();
  drawControls();
  explain();
}

watchChoice(moveChanged);
watchWager(moveChanged);
watchAdvice(makeReady);
