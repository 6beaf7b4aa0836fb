// The guest's own cards: laid out in as many rows as a finger needs, and chosen by tap or key.

import { $, focusIsLost, make } from "./dom.js";
import { settings } from "./memory.js";
import { picture } from "./pictures.js";
import { sound } from "./sounds.js";
import { tell } from "./toast.js";
import { say, words } from "./words.js";

const LEAST_STEP_PX = 30;
const SWEEP_PX = 18;
const GROUP_GAP = 0.6; // of the step from card to card
const MOST_UNEVEN = 2; // cards by which a row may grow, so as to end with a group

const hand = $("hand");
const buttons = new Map();
const chosen = new Set();
let cards = [];
let leaders = []; // the first card of each group but the first
let picking = null;
let current = null; // the one card that Tab reaches
let sweep = null;
let onChoice;

export const chosenCards = () => cards.filter((card) => chosen.has(card));

export function watchChoice(listener) {
  onChoice = listener;
}

/** Without the scene's `picking`, the hand is only something to look at. */
export function showHand(held, rules, fresh) {
  const sorted = (settings.bySuit ? held.by_suit : held.cards) ?? [];
  const groups = (settings.arrange && held.groups) || [sorted];
  [cards, leaders, picking] = [groups.flat(), groups.slice(1).map(([first]) => first), rules];
  hand.classList.toggle("marking", Boolean(picking?.mark));
  for (const [card, button] of buttons) {
    if (fresh || !cards.includes(card)) {
      button.remove();
      buttons.delete(card);
    }
  }
  for (const card of chosen) if (!picking || !buttons.has(card)) chosen.delete(card);
  cards.forEach((card, place) => {
    if (!buttons.has(card)) buttons.set(card, cardButton(card));
    const button = buttons.get(card);
    const unplayable = settings.dimUnplayable && Boolean(picking?.unplayable?.includes(card));
    button.setAttribute("aria-label", words.cards[card]);
    button.classList.toggle("unplayable", unplayable);
    button.title = unplayable ? say("unplayable") : "";
    if (hand.children[place] !== button) hand.insertBefore(button, hand.children[place] ?? null);
  });
  if (!buttons.has(current)) current = cards[0];
  layOut();
  mark();
}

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

export function stepAlong(by) {
  const place = cards.indexOf(current) + (hand.contains(document.activeElement) ? by : 0);
  current = cards.at(place % cards.length);
  mark();
  buttons.get(current)?.focus();
}

function cardButton(card) {
  const button = make("button.card", picture(card));
  button.dataset.card = card;
  return button;
}

function layOut() {
  const spare = hand.clientWidth - (hand.firstChild?.offsetWidth ?? 0);
  const rows = Math.ceil(cards.length / Math.max(Math.floor(spare / LEAST_STEP_PX) + 1, 5)) || 1;
  let widest = 1;
  inRows(rows).forEach((held, row) => {
    let next = 0;
    const columns = held.map((card, place) => {
      if (place && leaders.includes(card)) next += GROUP_GAP;
      return next++;
    });
    widest = Math.max(widest, next - 1);
    held.forEach((card, place) => {
      const { style } = buttons.get(card);
      style.setProperty("--row", row);
      style.setProperty("--column", columns[place] - (next - 1) / 2);
    });
  });
  hand.style.setProperty("--rows", rows);
  hand.style.setProperty("--gaps", widest);
}

/** Of about one length, and ending with a group where that is near. */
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
    if (picking) button.setAttribute("aria-pressed", chosen.has(card));
    else button.removeAttribute("aria-pressed");
    button.setAttribute("aria-disabled", !picking);
  }
}

function set(card, wanted) {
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

const cardAt = (element) => element?.closest("#hand .card")?.dataset.card;

hand.addEventListener("click", ({ target, detail }) => {
  const card = cardAt(target);
  if (card && !(sweep?.begun && detail)) set(card, !chosen.has(card));
});

hand.addEventListener("pointerdown", ({ target, clientX }) => {
  const card = cardAt(target);
  sweep = card ? { card, from: clientX, wanted: !chosen.has(card), begun: false } : null;
});

hand.addEventListener("pointermove", ({ buttons: pressed, clientX, clientY }) => {
  if (!sweep || pressed !== 1 || Math.abs(clientX - sweep.from) < SWEEP_PX) return;
  sweep.begun = true;
  for (const card of [sweep.card, cardAt(document.elementFromPoint(clientX, clientY))]) {
    if (card) set(card, sweep.wanted);
  }
});

hand.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  if (event.pointerType !== "touch") choose([]);
});

addEventListener("resize", layOut);
