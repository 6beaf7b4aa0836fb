// The players around the table, and what lies in the middle.

import { $, make, redraw } from "./dom.js";
import { avatarPicture, cardPicture, picture } from "./pictures.js";
import { showWithTerms, withTerms } from "./terms.js";
import { say, words } from "./words.js";

const LONG_NAME = 12;
const WIDE_LETTERS = /[\p{Script=Han}\p{Script=Hangul}\p{Extended_Pictographic}ぁ-ヿMW]/gu;

let portraits = [];

export const portraitOf = (seat) => portraits[seat];

export function portrait(seat) {
  return make(
    "div.portrait",
    seat.presence === "open" ? make("span.avatar") : avatarPicture(seat.avatar),
    seat.reaction && make("span.reaction", seat.reaction),
  );
}

export function nameOf(seat) {
  const width = seat.name.replace(WIDE_LETTERS, "..").length;
  return make(`bdi.name.${width > LONG_NAME ? "long" : ""}`, seat.name);
}

export const remark = (selector, { text, tone = "plain" }) =>
  make(`${selector}.${tone}`, ...withTerms(text));

/** Whether a guest's seat is open, away or minded by a bot. */
export const isAbsent = ({ presence = "here", stood_in: minded }) => presence !== "here" || minded;

export function showSeats(scene) {
  const { seats, seat: own, clockwise } = scene;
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
    numbers.forEach((number, place) => showSeat(list.children[place], number, scene));
  }
}

function showSeat(item, number, { seats, seat: own, trick, board }) {
  const seat = seats[number];
  const alarm = seat.badge?.tone === "bad";
  const states = { turn: seat.turn, out: seat.out, absent: isAbsent(seat), alarm };
  for (const [state, on] of Object.entries(states)) item.classList.toggle(state, Boolean(on));
  item.setAttribute("aria-current", Boolean(seat.turn));
  redraw(item, [seat, Boolean(board)], () => {
    portraits[number] = portrait(seat);
    if (seat.held && number !== own) portraits[number].append(holding(seat, Boolean(trick)));
    if (seat.button) portraits[number].append(picture("button", "dealer", say("dealer")));
    const bet = seat.bet?.toLocaleString("en");
    const tags = [
      // The name of a hand that is shown is too long for a tag, and the board is on its way.
      seat.status && remark(board && seat.cards ? "span.unseen" : "span.note", seat.status),
      bet && make("span.bet", picture("chip", "", say("bet")), bet),
      seat.badge && remark(trick && !alarm ? "span.unseen" : "span.note", seat.badge),
      !board && number !== own && seat.cards && make("div.spread", ...seat.cards.map(cardPicture)),
      seat.kind && make(isAbsent(seat) ? "span.note.kind" : "span.unseen", seat.kind),
    ];
    const plate = make("div.plate", nameOf(seat), make("span.score", seat.score));
    return [portraits[number], plate, make("div.tags", ...tags)];
  });
}

function holding({ held }, counted) {
  const backs = Array.from({ length: Math.min(held, 3) }, () => picture("back"));
  const element = make("div.holding", ...backs, counted && make("b", String(held)));
  element.setAttribute("aria-hidden", true);
  return element;
}

export function showMiddle({ trick, pots, facts, outcome }) {
  const cards = trick?.plays.at(-1)?.cards ?? [];
  $("top").hidden = !trick;
  redraw($("top"), cards, () =>
    cards.map((card) => {
      const image = cardPicture(card);
      image.dataset.card = card;
      return image;
    }),
  );
  const chips = pots.reduce((sum, { amount }) => sum + amount, 0);
  const pile = words.piles.findLast((least) => least <= chips);
  $("pot").hidden = !pots.length;
  redraw($("pot"), pile, () => [pile && picture(`pile-${pile}`)]);
  const [main, ...sides] = pots.map(({ label }) => label);
  showWithTerms($("caption"), trick?.caption ?? main);
  const suits = !outcome.length && trick?.suit_order;
  redraw($("detail"), [sides, facts, outcome, suits], () => [
    suits && make("span.suits", suits),
    ...[...sides, ...outcome].map((text) => make("span.urgent", ...withTerms(text))),
    ...facts.map((fact, place) =>
      make(place || outcome.length ? "span.minor" : "span", ...withTerms(fact)),
    ),
  ]);
}
