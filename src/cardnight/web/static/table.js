// The players around the table, and what lies in the middle.

import { $, childrenOf, make, redraw, set } from "./dom.js";
import { avatarPicture, cardPicture, picture, pilePicture, spread } from "./pictures.js";
import { remarkWithTerms as remark, showWithTerms, withTerms } from "./terms.js";
import { digits, say } from "./words.js";

/** @import { Scene } from "./scene.js" */

const LONG_NAME = 12;
const WIDE_LETTERS = /[\p{Script=Han}\p{Script=Hangul}\p{Extended_Pictographic}ぁ-ヿMW]/gu;

/** @type {HTMLElement[]} */
const portraits = [];

export const portraitOf = (seat = 0) => portraits[seat];

/** @param {Parts.Seat} seat */
export function portrait(seat) {
  return make(
    "div.portrait",
    seat.presence === "open" ? make("span.avatar") : avatarPicture(seat.avatar),
    seat.reaction && make("span.reaction", seat.reaction),
  );
}

/** @param {Parts.Seat} seat */
export function nameOf(seat) {
  const width = seat.name.replace(WIDE_LETTERS, "..").length;
  return make(`bdi.name.${width > LONG_NAME ? "long" : ""}`, seat.name);
}

/** Whether a guest's seat is open, away or minded by a bot. @param {Parts.Seat} seat */
export const isAbsent = ({ presence = "here", stood_in: minded }) => presence !== "here" || minded;

/** @param {Scene} scene */
export function showSeats(scene) {
  const { seats, seat: own, clockwise } = scene;
  // A watcher looks over the first seat's shoulder.
  const near = own ?? scene.near ?? 0;
  const around = seats.map((_, step) => (near + step) % seats.length).slice(1);
  if (!clockwise) around.reverse();
  set($("others"), { "data-count": around.length });
  for (const [id, numbers] of Object.entries({ own: [near], others: around })) {
    redraw($(id), [own, numbers], () => numbers.map(() => make("li.seat")));
    for (const [place, item] of childrenOf($(id)).entries()) showSeat(item, numbers[place], scene);
  }
}

/** @param {HTMLElement} item @param {number} number @param {Scene} scene */
function showSeat(item, number, { seats, seat: own, trick, board }) {
  const seat = seats[number];
  const alarm = seat.badge?.tone === "bad";
  const states = { turn: seat.turn, out: seat.out, absent: isAbsent(seat), alarm };
  for (const [state, on] of Object.entries(states)) item.classList.toggle(state, Boolean(on));
  set(item, { "aria-current": Boolean(seat.turn) });
  redraw(item, [seat, Boolean(board)], () => {
    portraits[number] = portrait(seat);
    if (seat.held && number !== own) portraits[number].append(holding(seat.held, Boolean(trick)));
    if (seat.button) portraits[number].append(picture("button", "dealer", say("dealer")));
    const bet = seat.bet && digits(seat.bet);
    const tags = [
      // The name of a hand that is shown is too long for a tag, and the board is on its way.
      seat.status && remark(board && seat.cards ? "span.unseen" : "span.note", seat.status),
      bet && make("span.bet", picture("chip", "", say("bet")), bet),
      seat.badge && remark(trick && !alarm ? "span.unseen" : "span.note", seat.badge),
      !board && number !== own && seat.cards && spread(seat.cards),
      seat.kind && make(isAbsent(seat) ? "span.note.kind" : "span.unseen", seat.kind),
    ];
    const plate = make("div.plate", nameOf(seat), make("span.score", seat.score));
    return [portraits[number], plate, make("div.tags", ...tags)];
  });
}

/** @param {number} held @param {boolean} counted */
function holding(held, counted) {
  const backs = Array.from({ length: Math.min(held, 3) }, () => picture("back"));
  const element = make("div.holding", ...backs, counted && make("b", String(held)));
  return set(element, { "aria-hidden": true });
}

/** @param {Scene} scene */
export function showMiddle({ trick, pots, facts, highlights, outcome }) {
  const cards = trick?.plays.at(-1)?.cards ?? [];
  $("top").hidden = !trick;
  redraw($("top"), cards, () => cards.map((card) => set(cardPicture(card), { "data-card": card })));
  const chips = pots.reduce((sum, { amount }) => sum + amount, 0);
  $("pot").hidden = !pots.length;
  redraw($("pot"), chips, () => [pilePicture(chips)]);
  const [main, ...sides] = pots.map(({ label }) => label);
  showWithTerms($("caption"), trick?.caption ?? main);
  const suits = !outcome.length && trick?.suit_order;
  redraw($("detail"), [sides, facts, highlights, outcome, suits], () => [
    suits && make("span.suits", suits),
    ...[...sides, ...outcome].map((text) => make("span.urgent", ...withTerms(text))),
    ...facts.map((fact, place) =>
      make(place || outcome.length ? "span.minor" : "span", ...withTerms(fact)),
    ),
    ...highlights.map((text) => make("span.highlight", ...withTerms(text))),
  ]);
}
