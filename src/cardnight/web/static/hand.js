// The guest's own cards: laid out in as many rows as a finger needs, and chosen by tap or key.

import { $, childrenOf, focusIsLost, make, set } from "./dom.js";
import { picture } from "./pictures.js";
import { settings } from "./settings.js";
import { sound } from "./sounds.js";
import { tell } from "./toast.js";
import { say, words } from "./words.js";

const LEAST_STEP_PX = 30;
const LEAST_READABLE_STEP_PX = 16; // where no card is tapped
const SWEEP_PX = 18;
const GROUP_GAP = 0.6; // of the step from card to card
const MOST_UNEVEN = 2; // cards by which a row may grow, so as to end with a group

const hand = $("hand");
/** @type {Map<string, HTMLElement>} */
const buttons = new Map();
/** @type {Set<string>} */
const chosen = new Set();
/** @type {string[]} */
let cards = [];
/** @type {string[]} The first card of each group but the first. */
let leaders = [];
/** @type {Parts.Picking | undefined} */
let picking;
let current = ""; // the one card that Tab reaches
/** @type {{ card: string, from: number, wanted: boolean, begun: boolean } | null} */
let sweep = null;
/** @type {() => void} */
let onChoice;

export const chosenCards = () => cards.filter((card) => chosen.has(card));

/** @param {() => void} listener */
export function watchChoice(listener) {
  onChoice = listener;
}

/**
 * Without the scene's `picking`, the hand is only something to look at.
 * @param {Parts.Hand} held @param {Parts.Picking | undefined} rules @param {boolean} fresh
 */
export function showHand(held, rules, fresh) {
  const sorted = (settings.sort === "suit" ? held.by_suit : held.cards) ?? [];
  const groups = (settings.arrange && held.groups) || [sorted];
  [cards, leaders, picking] = [groups.flat(), groups.slice(1).map(([first]) => first), rules];
  set($("arrange"), { "aria-pressed": settings.arrange }).hidden = !(held.groups && picking);
  hand.classList.toggle("marking", Boolean(picking?.mark));
  for (const [card, button] of buttons) {
    if (fresh || !cards.includes(card)) {
      button.remove();
      buttons.delete(card);
    }
  }
  for (const card of chosen) if (!picking || !buttons.has(card)) chosen.delete(card);
  cards.forEach((card, place) => {
    const button =
      buttons.get(card) ?? set(make("button.card", picture(card)), { "data-card": card });
    buttons.set(card, button);
    const unplayable = Boolean(settings.dim_unplayable && picking?.unplayable?.includes(card));
    button.setAttribute("aria-label", words.cards[card]);
    button.classList.toggle("unplayable", unplayable);
    button.title = unplayable ? say("unplayable") : "";
    if (hand.children[place] !== button) hand.insertBefore(button, hand.children[place] ?? null);
  });
  if (!buttons.has(current)) current = cards[0];
  layOut();
  mark();
}

/** @param {string[]} wanted */
export function choose(wanted) {
  chosen.clear();
  for (const card of wanted) chosen.add(card);
  changed();
}

export function focusHand() {
  if (focusIsLost()) focusCard();
}

export function focusCard() {
  buttons.get(current)?.focus({ preventScroll: true });
}

/** @param {number} by */
export function stepAlong(by) {
  const place = cards.indexOf(current) + (hand.contains(document.activeElement) ? by : 0);
  current = cards.at(place % cards.length) ?? "";
  mark();
  buttons.get(current)?.focus();
}

function layOut() {
  const spare = hand.clientWidth - (childrenOf(hand)[0]?.offsetWidth ?? 0);
  const step = hand.closest(".replaying, .tutored") ? LEAST_READABLE_STEP_PX : LEAST_STEP_PX;
  const rows = Math.ceil(cards.length / Math.max(Math.floor(spare / step) + 1, 5)) || 1;
  let widest = 1;
  inRows(rows).forEach((held, row) => {
    let next = 0;
    const columns = held.map((card, place) => {
      if (place && leaders.includes(card)) next += GROUP_GAP;
      return next++;
    });
    widest = Math.max(widest, next - 1);
    held.forEach((card, place) => {
      const button = buttons.get(card);
      if (button) set(button, { "--row": row, "--column": columns[place] - (next - 1) / 2 });
    });
  });
  set(hand, { "--rows": rows, "--gaps": widest });
}

/** Of about one length, and ending with a group where that is near. @param {number} count */
function inRows(count) {
  const breaks = leaders.map((card) => cards.indexOf(card));
  const ends = Array.from({ length: count - 1 }, (_, row) => {
    const even = Math.ceil(cards.length / count) * (row + 1);
    const near = breaks.filter((place) => Math.abs(place - even) <= MOST_UNEVEN);
    return near.sort((a, b) => Math.abs(a - even) - Math.abs(b - even))[0] ?? even;
  });
  return [0, ...ends].map((start, row) => cards.slice(start, ends[row]));
}

function mark() {
  for (const [card, button] of buttons) {
    button.tabIndex = card === current ? 0 : -1;
    if (picking) set(button, { "aria-pressed": chosen.has(card) });
    else button.removeAttribute("aria-pressed");
    set(button, { "aria-disabled": !picking });
  }
}

/** @param {string} card @param {boolean} wanted */
function pick(card, wanted) {
  if (!picking || chosen.has(card) === wanted) return;
  if (wanted && chosen.size >= picking.most) return tell(picking.too_many);
  if (wanted) chosen.add(card);
  else chosen.delete(card);
  current = card;
  changed();
}

function changed() {
  sound("select");
  mark();
  onChoice();
}

/** @param {EventTarget | null} target */
const cardAt = (target) =>
  target instanceof Element && target.closest("#hand .card")?.getAttribute("data-card");

hand.addEventListener("click", ({ target, detail }) => {
  const card = cardAt(target);
  if (card && !(sweep?.begun && detail)) pick(card, !chosen.has(card));
});

hand.addEventListener("pointerdown", ({ target, clientX }) => {
  const card = cardAt(target);
  sweep = card ? { card, from: clientX, wanted: !chosen.has(card), begun: false } : null;
});

hand.addEventListener("pointermove", ({ buttons: pressed, clientX, clientY }) => {
  if (!sweep || pressed !== 1 || Math.abs(clientX - sweep.from) < SWEEP_PX) return;
  sweep.begun = true;
  for (const card of [sweep.card, cardAt(document.elementFromPoint(clientX, clientY))]) {
    if (card) pick(card, sweep.wanted);
  }
});

hand.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  if (event.pointerType !== "touch") choose([]);
});

addEventListener("resize", layOut);
