// The guest's own cards: laid out in as many rows as a finger needs, and chosen by tap or key.

import { $, focusIsLost, make } from "./dom.js";
import { picture } from "./pictures.js";
import { sound } from "./sounds.js";
import { tell } from "./toast.js";
import { words } from "./words.js";

const LEAST_STEP_PX = 30;
const SWEEP_PX = 18;

const hand = $("hand");
const buttons = new Map();
const chosen = new Set();
let cards = [];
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
  [cards, picking] = [held, rules];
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
    button.setAttribute("aria-label", words.cards[card]);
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
  const across = Math.ceil(cards.length / rows);
  hand.style.setProperty("--rows", rows);
  hand.style.setProperty("--gaps", Math.max(across - 1, 1));
  cards.forEach((card, place) => {
    const row = Math.floor(place / across);
    const length = Math.min(across, cards.length - row * across);
    const { style } = buttons.get(card);
    style.setProperty("--row", row);
    style.setProperty("--column", (place % across) - (length - 1) / 2);
  });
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
