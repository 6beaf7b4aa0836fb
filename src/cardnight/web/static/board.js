// Between rounds: the waiting room, the scoreboard and the end of the match.

import { $, focusIsLost, make, redraw } from "./dom.js";
import { confetti } from "./motion.js";
import { offerButtons, showButtons } from "./offers.js";
import { avatarPicture, cardPicture } from "./pictures.js";
import { isAbsent, nameOf, portrait, remark } from "./table.js";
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
  const { title, detail, rows, champions = [] } = scene.board;
  $("board-title").textContent = title;
  $("board-detail").textContent = detail;
  const onlooking = scene.seat === null ? say("watching") : "";
  $("board-status").textContent = scene.prompt?.text ?? onlooking;
  redraw($("champions"), champions, () =>
    champions.map((seat) => avatarPicture(scene.seats[seat].avatar)),
  );
  redraw($("lines"), [rows, scene.seats, scene.seat], () => rows.map(row));
  drawActions();
}

export function drawActions() {
  if (scene.board) showButtons($("actions"), offerButtons(scene));
}

export function focusBoard() {
  const main = $("actions").lastElementChild;
  if (focusIsLost() || $("stage").contains(document.activeElement)) main.focus();
}

function reveal() {
  timer = null;
  if (scene.board.champions) confetti();
  onCover();
}

function row({ seat: number, cards = [], lit = [], detail, change, best }) {
  const seat = scene.seats[number];
  const face = portrait(seat);
  if (seat.ready) face.append(make("span.ready", make("span.unseen", say("ready"))));
  const shown = cards.map((card) => {
    const image = cardPicture(card);
    image.classList.toggle("lit", lit.includes(card));
    return make("span", image);
  });
  const attendance = (isAbsent(seat) || !detail) && (seat.attendance ?? seat.kind);
  const about = [detail, attendance].filter(Boolean).join("\n");
  return make(
    `li.${best ? "best" : ""}.${cards.length > SHORT_HAND ? "many" : ""}`,
    face,
    make("div.who", nameOf(seat), number === scene.seat && make("span.you", say("you"))),
    make("div.figures", change && remark("b", change), make("span.score", seat.score)),
    make("p.muted", about),
    cards.length && make("div.cards", ...shown),
  );
}
