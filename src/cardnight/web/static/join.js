// The form on which a newcomer gives a name and picks an avatar.

import { $, make, redraw } from "./dom.js";
import { send } from "./line.js";
import { changeSettings, keepSeatToken, seatToken, settings } from "./memory.js";
import { avatarPicture, picture } from "./pictures.js";
import { hush, tell } from "./toast.js";
import { say, words } from "./words.js";

const SHOWCASE = ["Jc", "Qh", "As", "Kd", "2s"];

const form = $("join").firstElementChild;
let offered = ""; // the token that becomes this page's if it takes a seat
let scene;
let watching = false;
let onCover;

export function watchJoining(listener) {
  onCover = listener;
}

export const joinIsDue = () => Boolean(scene?.may_sit) && !watching;

export function welcome({ token }) {
  offered = token;
  if (seatToken() !== token) keepSeatToken("");
}

/** Returns what the guest should be told of their seat, if anything. */
export function showJoin(next) {
  const before = scene;
  scene = next;
  if (scene.seat !== null) {
    if (before?.seat !== scene.seat) keepSeatToken(offered);
    watching = false;
    return null;
  }
  // Somebody who came to watch is not asked to join the moment that a seat opens.
  const unseated = before && before.seat !== null && !watching;
  watching ||= !scene.may_sit;
  drawForm();
  return unseated ? say("unseated") : null;
}

function drawForm() {
  const taken = scene.seats.filter((seat) => seat.presence !== "open").map((seat) => seat.avatar);
  const free = words.avatars.map((_, avatar) => avatar).filter((avatar) => !taken.includes(avatar));
  const liked = Number(form.elements.avatar?.value ?? settings.avatar ?? -1);
  const picked = free.includes(liked) ? liked : free[Math.floor(Math.random() * free.length)];
  redraw($("join-cards"), null, () => SHOWCASE.map((card) => picture(card, "card")));
  redraw($("avatars"), taken, () =>
    words.avatars.map((name, avatar) => {
      const state = { checked: avatar === picked, disabled: taken.includes(avatar) };
      const radio = Object.assign(
        make("input.unseen"),
        { type: "radio", name: "avatar", value: avatar },
        state,
      );
      radio.setAttribute("aria-label", name);
      return make("label", radio, avatarPicture(avatar));
    }),
  );
  $("name").maxLength = words.longestName;
}

function watch(wanted) {
  watching = wanted;
  onCover();
}

export const askForSeat = () => watch(false);

export function leaveSeat() {
  watching = send({ type: "leave" });
}

$("name").value = settings.name;
$("name").oninput = hush;
$("watch").onclick = () => watch(true);

form.onsubmit = (event) => {
  event.preventDefault();
  const player = { name: $("name").value, avatar: Number(form.elements.avatar.value) };
  changeSettings(player);
  // Kept before it is sent: if the answer is lost, the seat is still this page's.
  keepSeatToken(offered);
  if (!send({ type: "sit", ...player })) tell(say("reconnecting"));
};
