// The players around the table, and what lies in the middle.

import { $, make, redraw } from "./dom.js";
import { avatarPicture, cardPicture, picture } from "./pictures.js";
import { say } from "./words.js";

const LONG_NAME = 12;
const WIDE_LETTERS = /[\p{Script=Han}\p{Script=Hangul}\p{Extended_Pictographic}ぁ-ヿMW]/gu;

let portraits = [];

export const portraitOf = (seat) => portraits[seat];

export function portrait(seat) {
  return make(
    "div.portrait",
    seat.presence === "open" ? make("span.avatar") : avatarPicture(seat.avatar),
  );
}

export function nameOf(seat) {
  const width = seat.name.replace(WIDE_LETTERS, "..").length;
  const size = width > 2 * LONG_NAME ? "longest" : width > LONG_NAME ? "long" : "";
  return make(`bdi.name.${size}`, seat.name);
}

export function showSeats({ seats, seat: own, clockwise }) {
  // A watcher looks over the first seat's shoulder.
  const near = own ?? 0;
  const around = seats.map((_, step) => (near + step) % seats.length).slice(1);
  if (!clockwise) around.reverse();
  $("others").dataset.count = around.length;
  for (const [list, numbers] of [
    [$("own"), [near]],
    [$("others"), around],
  ]) {
    redraw(list, [own, numbers], () => numbers.map(() => make("li.seat")));
    numbers.forEach((number, place) => showSeat(list.children[place], seats[number], number, own));
  }
}

function showSeat(item, seat, number, own) {
  for (const state of ["turn", "out", "alarm"]) item.classList.toggle(state, Boolean(seat[state]));
  item.classList.toggle("absent", Boolean(seat.status));
  item.setAttribute("aria-current", Boolean(seat.turn));
  redraw(item, seat, () => {
    portraits[number] = portrait(seat);
    if (seat.held && number !== own) portraits[number].append(holding(seat));
    if (seat.button) portraits[number].append(picture("button", "dealer", say("dealer")));
    const bet = seat.bet && make("span.bet", picture("chip", "", say("bet")), seat.bet);
    return [
      portraits[number],
      make("div.plate", nameOf(seat), make("span.score", seat.score)),
      make(
        "div.tags",
        bet,
        ...(seat.notes ?? []).map((note) => make("span.note", note)),
        seat.status && make("span.note.status", seat.status),
      ),
    ];
  });
}

function holding({ held, count }) {
  const backs = Array.from({ length: Math.min(held, 3) }, () => picture("back"));
  const element = make("div.holding", ...backs, count && make("b", String(held)));
  if (count) {
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", count);
  }
  return element;
}

export function showMiddle({ cards = [], pile, caption = "", details = [] }) {
  redraw($("top"), cards, () =>
    cards.map((card) => {
      const image = cardPicture(card);
      image.dataset.card = card;
      return image;
    }),
  );
  redraw($("pot"), pile, () => [pile && picture(pile)]);
  $("caption").textContent = caption;
  redraw($("detail"), details, () => details.map((detail) => make("span", detail)));
}
