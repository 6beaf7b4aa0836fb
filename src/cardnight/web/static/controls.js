// The buttons under the hand. They put a move's text together, and the host judges it.

import { $, button, redraw, replay } from "./dom.js";
import { choose, chosenCards, watchChoice } from "./hand.js";
import { askForSeat } from "./join.js";
import { send } from "./line.js";
import { hush, tell } from "./toast.js";
import { say } from "./words.js";

// The next scene may put another button under a finger that is tapping twice.
const SETTLE_MS = 400;
const CHECK_MS = 70;

const slots = [$("first"), $("second"), $("main")];
let scene;
let unanswered = null; // the move that was sent, until the table moves on or it is refused
let settling = false;
let labels = new Map(); // what the host calls each move that it was asked about
let asked = null;
let checking = false; // a slider would otherwise ask faster than the host allows
let lastLabel = "";
let hints = 0;
let offers = [];

const onTurn = () => scene.seat !== null && Boolean(scene.seats[scene.seat].turn);
const controls = () => scene.round.controls;
const urged = () => (controls().stuck && !scene.stood_in ? $("second") : $("main"));
const digits = (amount) => amount.toLocaleString("en");

export function showControls(next, reconnected) {
  const moved = next.moment !== scene?.moment || next.seat !== scene.seat;
  scene = next;
  if (moved) {
    [unanswered, hints, lastLabel] = [null, 0, ""];
    delete $("first").dataset.count;
    hush();
  }
  if (moved || reconnected) [labels, asked] = [new Map(), null];
  // It names its moment, so it cannot be played twice.
  if (reconnected && unanswered) send(unanswered);
  showWager(controls().wager, moved);
  draw();
}

export function showLabel({ move, label }) {
  labels.set(move, label);
  draw();
}

export function showHint({ moment, cards, text }) {
  if (moment !== scene.moment) return;
  choose(cards);
  if (cards.length) $("first").dataset.count = text;
  else if (text) tell(text);
}

export function bounce() {
  if (unanswered) replay($("hand"), "bounced");
  unanswered = null;
  if (scene) draw();
}

/** Press the button for that key, if there is one. */
export function pressKey(key) {
  const slot = key === "Enter" ? urged() : slots[offers.findIndex((offer) => offer?.key === key)];
  slot?.click();
  return Boolean(slot);
}

/** Do `action`, unless it is the second tap of a double tap, and let no other follow at once. */
export function once(action) {
  if (settling) return;
  settling = true;
  setTimeout(() => {
    settling = false;
    draw();
  }, SETTLE_MS);
  action();
  draw();
}

function play(move) {
  once(() => {
    hush();
    unanswered = { type: "play", move, moment: scene.moment };
    send(unanswered);
  });
}

const moveOffer = ({ label, move, barred }) => ({
  label,
  key: move[0],
  press: barred ? null : () => play(move),
});

function seatedOffers() {
  const { buttons = [], picking, wager, hints: hinting } = controls();
  const hint = {
    label: say("hint"),
    key: "h",
    press: () => send({ type: "hint", number: hints++ }),
  };
  const made = picking ? pickedOffer(picking) : wager && wagerOffer(wager);
  return [hinting && hint, ...buttons.map(moveOffer), made].filter(Boolean);
}

function pickedOffer({ verb = "", label, none }) {
  const cards = chosenCards();
  if (!cards.length) return none ? { ...moveOffer(none), key: null } : { label };
  return checkedOffer([verb, ...cards].join(" ").trim(), label);
}

function wagerOffer({ verb, label, least, plain }) {
  const move = `${verb} ${$("amount").value}`;
  labels.set(`${verb} ${digits(least)}`, label);
  return checkedOffer(move, plain);
}

/** Until the host has named the move, the last name stays up rather than flicker. */
function checkedOffer(move, plain) {
  if (labels.has(move)) lastLabel = labels.get(move);
  else if (onTurn() && !checking && move !== asked && send({ type: "check", move })) {
    [checking, asked] = [true, move];
    setTimeout(() => {
      checking = false;
      draw();
    }, CHECK_MS);
  }
  return { label: lastLabel || plain, doubtful: !lastLabel, press: () => play(move) };
}

function onlookerOffers() {
  if (scene.stood_in)
    return [{ label: say("back"), press: () => once(() => send({ type: "back" })) }];
  return scene.may_sit ? [{ label: say("sit"), press: askForSeat }] : [];
}

function draw() {
  const playing = scene.seat !== null && !scene.stood_in;
  const wanted = playing ? seatedOffers() : onlookerOffers();
  const live = !playing || (onTurn() && !unanswered && !settling);
  offers = [null, null, null, ...wanted].slice(-slots.length);
  $("buttons").hidden = !wanted.length;
  slots.forEach((slot, place) => {
    const offer = offers[place];
    const enabled = live && Boolean(offer?.press);
    slot.hidden = !offer;
    slot.textContent = offer?.label;
    slot.classList.toggle("primary", slot === urged() && !offer?.doubtful);
    // Not `disabled`, which would drop the keyboard's focus at every move.
    slot.setAttribute("aria-disabled", !enabled);
    slot.onclick = enabled ? offer.press : null;
  });
}

function showWager(wager, moved) {
  $("wager").hidden = !wager || scene.stood_in;
  if (!wager) return;
  $("slider").max = Math.min(Math.ceil((wager.most - wager.least) / wager.step), 100);
  redraw($("shortcuts"), wager.shortcuts, () =>
    wager.shortcuts.map(([label, amount]) => button("", label, () => setAmount(amount))),
  );
  if (moved) setAmount(wager.least);
}

/** A notch adds one step at first and more further on, so small bets are as easy as large. */
function amountAt(notch) {
  const { least, most, step } = controls().wager;
  const notches = Number($("slider").max);
  const beyond = Math.ceil((most - least) / step) - notches;
  return Math.min(least + step * Math.round(notch + beyond * (notch / notches) ** 3), most);
}

function setAmount(amount) {
  $("amount").value = digits(amount);
  followAmount();
}

function followAmount() {
  const slider = $("slider");
  const amount = Number($("amount").value.replace(/\D/g, ""));
  let notch = 0;
  while (notch < Number(slider.max) && amountAt(notch) < amount) notch++;
  slider.value = notch;
  slider.style.setProperty("--filled", `${(100 * notch) / slider.max}%`);
  slider.setAttribute("aria-valuetext", digits(amount));
  controls().wager.shortcuts.forEach(([, shortcut], place) => {
    $("shortcuts").children[place].setAttribute("aria-pressed", shortcut === amount);
  });
  hush();
  draw();
}

$("slider").oninput = ({ target }) => setAmount(amountAt(Number(target.value)));
$("amount").oninput = followAmount;
$("amount").onfocus = ({ target }) => target.select();

watchChoice(() => {
  if (!chosenCards().length) lastLabel = "";
  delete $("first").dataset.count;
  hush();
  draw();
});
