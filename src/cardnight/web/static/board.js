// Between rounds: the waiting room, the scoreboard and the end of the match.

import { once } from "./controls.js";
import { $, button, focusIsLost, make, redraw } from "./dom.js";
import { askForSeat, leaveSeat } from "./join.js";
import { send } from "./line.js";
import { confetti } from "./motion.js";
import { avatarPicture, cardPicture } from "./pictures.js";
import { nameOf, portrait } from "./table.js";
import { say } from "./words.js";

// Long enough to see the last play land or the pot slide away.
const LINGER_MS = 1300;
const SHORT_HAND = 5;

let scene;
let timer = null;
let onCover;

export function watchBoard(listener) {
  onCover = listener;
}

export const boardIsDue = () => Boolean(scene?.board) && timer === null;

export function showBoard(next, justEnded) {
  scene = next;
  if (!scene.board || justEnded) {
    clearTimeout(timer);
    timer = null;
  }
  if (!scene.board) return;
  if (justEnded) timer = setTimeout(reveal, LINGER_MS);
  const { title, detail, lines, champions } = scene.board;
  $("board-title").textContent = title;
  $("board-detail").textContent = detail;
  $("board-status").textContent = scene.status || (scene.seat === null ? say("watching") : "");
  redraw($("champions"), champions, () =>
    champions.map((seat) => avatarPicture(scene.seats[seat].avatar)),
  );
  redraw($("lines"), [lines, scene.seats, scene.seat], () => lines.map(row));
  redraw($("actions"), [actions(), scene.moment], () => actions().map(actionButton));
}

export function focusBoard() {
  if (focusIsLost() || $("stage").contains(document.activeElement)) $("actions").lastChild?.focus();
}

function reveal() {
  timer = null;
  if (scene.board.champions.length) confetti();
  onCover();
}

function actions() {
  return scene.may_sit ? [{ label: say("sit"), request: "sit" }] : scene.board.actions;
}

function actionButton({ label, request }, place, all) {
  return button(place === all.length - 1 ? ".primary" : "", label, () => {
    if (request === "sit") askForSeat();
    else if (request === "leave") leaveSeat();
    else once(() => send({ type: request, moment: scene.moment }));
  });
}

function row([number, { cards = [], lit = [], detail, change, won }]) {
  const seat = scene.seats[number];
  const face = portrait(seat);
  if (seat.ready) face.append(make("span.ready", make("span.unseen", say("ready"))));
  const shown = cards.map((card) => {
    const image = cardPicture(card);
    image.classList.toggle("lit", lit.includes(card));
    return make("span", image);
  });
  const about =
    [detail, seat.status].filter(Boolean).join("\n") || (seat.ready ? say("ready") : seat.kind);
  return make(
    `li.${won ? "won" : ""}.${cards.length > SHORT_HAND ? "many" : ""}`,
    face,
    make("div.who", nameOf(seat), number === scene.seat && make("span.you", say("you"))),
    make("div.figures", change && make("b", change), make("span.score", seat.score)),
    make("p.muted", about),
    cards.length && make("div.cards", ...shown),
  );
}
