// Things travel to where the scene has already put them, so no animation can hold up a tap.

import { $, all, make } from "./dom.js";
import { picture } from "./pictures.js";
import { settings } from "./settings.js";
import { portraitOf } from "./table.js";

/** @typedef {{ x: number, y: number, width: number }} Spot */

/** @type {KeyframeAnimationOptions} */
const TRAVEL = { duration: 280, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };
const DEAL_MS = 600;
const CONFETTI = 44;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const moving = () => !calm.matches && !settings.reduced_motion && !document.hidden;

const tableCards = () => all("#stage [data-card]");

/** @param {HTMLElement} element @returns {Spot} */
function spot(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth };
}

/** Where the layout has it, whatever animation is carrying it just now. @param {HTMLElement} element */
function restingPlace(element) {
  const { left, top } = (element.offsetParent ?? element).getBoundingClientRect();
  return `${left + element.offsetLeft} ${top + element.offsetTop}`;
}

/** @param {Spot} from @param {Spot} to @param {number} scale */
const offset = (from, to, scale) =>
  `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${scale})`;

/**
 * Runs `change`, then carries each card from where it was, or from where it came.
 * @param {() => void} change @param {{ player?: number, taker?: number, dealt: boolean }} cause
 */
export function carryCards(change, { player, taker, dealt }) {
  if (!moving()) return change();
  const before = new Map();
  for (const element of dealt ? [] : tableCards()) {
    before.set(element.dataset.card, { element, seen: spot(element), rest: restingPlace(element) });
  }
  change();
  const deck = spot($("middle"));
  const cards = tableCards();
  const drawn = cards.filter((card) => card.matches("#hand *") && !before.has(card.dataset.card));
  for (const element of cards) {
    const was = before.get(element.dataset.card);
    before.delete(element.dataset.card);
    if (was?.element === element && was.rest === restingPlace(element)) continue;
    for (const animation of element.getAnimations()) animation.cancel();
    const place = drawn.indexOf(element);
    const from = was?.seen ?? (place < 0 ? spot(portraitOf(player)) : deck);
    const to = spot(element);
    const start = {
      transform: offset(from, to, was ? from.width / to.width : 0.4),
      opacity: was ? 1 : 0,
    };
    const delay = Math.max(place, 0) * Math.min(DEAL_MS / drawn.length || 0, 90);
    element.animate([start, { opacity: 1, offset: 0.3 }, {}], { ...TRAVEL, delay });
  }
  const heap = taker === undefined ? deck : spot(portraitOf(taker));
  for (const [card, { seen }] of before) fly(picture(card, "card"), seen, heap, { end: 0.4 });
}

/** @param {HTMLElement} thing @param {Spot} from @param {Spot} to */
function fly(thing, from, to, { delay = 0, end = 1, duration = 380 } = {}) {
  Object.assign(thing.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  const path = [
    { opacity: 1 },
    { opacity: end < 1 ? 0.5 : 1, offset: 0.6 },
    { transform: offset(to, from, end), opacity: 0 },
  ];
  loft(thing, path, { delay, duration, easing: "ease-in-out" });
}

/** @param {HTMLElement} thing @param {Keyframe[]} path @param {KeyframeAnimationOptions} timing */
function loft(thing, path, timing) {
  $("air").append(thing);
  thing.animate(path, timing).onfinish = () => thing.remove();
}

/**
 * @param {string} name @param {HTMLElement} from @param {HTMLElement} to
 * @param {number} count @param {number} pace
 */
function stream(name, from, to, count, pace) {
  const start = { ...spot(from), width: portraitOf(0).offsetWidth / 2 };
  for (let step = 0; step < count; step++) {
    fly(picture(name), start, spot(to), { delay: step * pace, duration: 450 });
  }
}

/**
 * The chips, card backs and fireworks of one event.
 * @param {Parts.Cue} cue @param {import("./scene.js").Scene} scene
 */
export function flourish({ kind, seat, amount, sound, remark }, scene) {
  if (!moving()) return;
  const [middle, player] = [$("middle"), portraitOf(seat)];
  if (kind === "deal") {
    scene.seats.forEach(({ held }, other) => {
      if (held && other !== scene.seat) stream("back", middle, portraitOf(other), 5, 110);
    });
  } else if (kind === "bomb") bomb(remark?.text);
  else if (kind === "deed" && amount) stream("chip", player, middle, 3, 70);
  else if (kind === "win" && amount) stream("chip", middle, player, 9, 60);
  else if (kind === "draw" && sound === "play" && seat !== scene.seat)
    stream("back", middle, player, 2, 120);
}

function bomb(name = "") {
  const { x, y } = spot($("top"));
  const word = make("strong.bomb", name);
  Object.assign(word.style, { left: `${x}px`, top: `${y}px` });
  const held = { transform: "none", opacity: 1 };
  const path = [
    { transform: "scale(.2)" },
    { ...held, offset: 0.15 },
    { ...held, offset: 0.7 },
    { transform: "scale(1.5)" },
  ];
  loft(word, path, { duration: 1100, delay: 200 });
  const shake = [0, -7, 6, -4, 2, 0].map((by) => ({ translate: `${by}px ${-by / 2}px` }));
  $("table").animate(shake, { duration: 380, delay: 220 });
}

export function confetti() {
  for (let piece = 0; moving() && piece < CONFETTI; piece++) {
    const scrap = make("i.confetti");
    scrap.style.left = `${Math.random() * 100}%`;
    const [drift, tilt] = [Math.random() * 30 - 15, Math.random()];
    const fall = `translate(${drift}vw, 105vh) rotate3d(1, ${tilt}, .5, 900deg)`;
    const timing = { duration: 2200 + Math.random() * 1500, delay: Math.random() * 900 };
    loft(
      scrap,
      [
        { opacity: 1, transform: "none" },
        { opacity: 1, transform: fall },
      ],
      timing,
    );
  }
}
