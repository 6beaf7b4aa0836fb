// Between rounds: the waiting room, the scoreboard and the end of the match.

import { $, childrenOf, flags, focusIsLost, make, redraw } from "./dom.js";
import { confetti } from "./motion.js";
import { offerSlots, showButtons } from "./offers.js";
import { avatarPicture, cardPicture } from "./pictures.js";
import { isAbsent, nameOf, portrait } from "./table.js";
import { remark } from "./terms.js";
import { say } from "./words.js";

/** @import { Scene } from "./scene.js" */

// Long enough to see the last play land or the pot slide away.
const LINGER_MS = 1300;
const SHORT_HAND = 5;

/** @type {Scene} */
let scene;
let timer = 0;
/** @type {() => void} */
let onCover;

/** @param {() => void} listener */
export function watchBoard(listener) {
  onCover = listener;
}

export const boardIsDue = () => Boolean(scene?.board) && !timer;

/** @param {Scene} next @param {boolean} justEnded */
export function showBoard(next, justEnded) {
  scene = next;
  if (!scene.board || justEnded) {
    clearTimeout(timer);
    timer = 0;
  }
  if (!scene.board) return;
  if (justEnded) timer = setTimeout(reveal, LINGER_MS);
  const { title = "", detail = "", rows = [], champions = [] } = scene.board;
  $("board-title").textContent = title;
  const highlights = scene.highlights.map((text) => make("span.highlight", text));
  $("board-detail").replaceChildren(detail, ...highlights);
  const onlooking = scene.seat === null ? say("watching") : "";
  $("board-status").textContent = scene.prompt?.text ?? onlooking;
  redraw($("champions"), champions, () => champions.map((avatar) => avatarPicture(avatar)));
  redraw($("lines"), [rows, scene.seats, scene.seat], () => rows.map(row));
  drawActions();
}

export function drawActions() {
  if (scene?.board) showButtons($("actions"), offerSlots(scene.offers));
}

export function focusBoard() {
  const main = childrenOf($("actions")).at(-1);
  if (focusIsLost() || $("stage").contains(document.activeElement)) main?.focus();
}

function reveal() {
  timer = 0;
  if (scene.board?.champions) confetti();
  onCover();
}

/** @param {Parts.Row} facts */
function row({ seat: number, leaver, cards = [], lit = [], detail, change, best }) {
  const seat = leaver ?? scene.seats[number ?? 0];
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
    `li${flags({ best, many: cards.length > SHORT_HAND })}`,
    face,
    make("div.who", nameOf(seat), !leaver && number === scene.seat && make("span.you", say("you"))),
    make("div.figures", change && remark("b", change), make("span.score", seat.score)),
    make("p.muted", about),
    cards.length && make("div.cards", ...shown),
  );
}
