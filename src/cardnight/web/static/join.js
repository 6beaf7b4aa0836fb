// Getting a seat: a newcomer gives a name and an avatar, or claims the seat in the address.

import { $, make, redraw } from "./dom.js";
import { connect, send } from "./line.js";
import {
  changeSettings,
  keepSeatInAddress,
  keepSeatToken,
  seatInAddress,
  seatToken,
  settings,
} from "./memory.js";
import { avatarPicture, picture } from "./pictures.js";
import { maySit } from "./scene.js";
import { hush, tell } from "./toast.js";
import { say, words } from "./words.js";

const SHOWCASE = ["Jc", "Qh", "As", "Kd", "2s"];

const form = $("join").firstElementChild;
let offered = ""; // the token that becomes this page's if it takes a seat
let scene;
let watching = false;
let onCover;
// Guests pass their address on to friends, so it opens a seat only for one who says it is theirs.
let claim = seatInAddress();
if (!claim.seat || !claim.name || claim.seat === seatToken()) claim = null;

export function watchJoining(listener) {
  onCover = listener;
}

export const joiningPanel = () => scene && (claim ? "claim" : maySit(scene) && !watching && "join");

export function welcome({ token }) {
  offered = token;
  if (seatToken() !== token) keepSeatToken("");
}

/** Returns what the guest should be told of their seat, if anything. */
export function showJoin(next) {
  const before = scene;
  scene = next;
  if (scene.seat !== null && seatToken() !== offered) keepSeatToken(offered);
  if (claim) drawClaim();
  else keepSeatInAddress(scene.seats[scene.seat]?.name);
  if (scene.seat !== null) {
    watching = false;
    return null;
  }
  // Somebody who came to watch is not asked to join the moment that a seat opens.
  const unseated = before && before.seat !== null && !watching;
  watching ||= !maySit(scene);
  drawForm();
  if (unseated) return say("unseated");
  const lost = !before && !claim && scene.seats.some(({ presence }) => presence === "away");
  return lost && watching ? say("lostSeat") : null;
}

function drawClaim() {
  $("claim-text").textContent = say("claim", claim);
  $("play-as").textContent = say("playAs", claim);
}

function settleClaim(own) {
  if (own) keepSeatToken(claim.seat);
  claim = null;
  connect();
}

function drawForm() {
  const taken = scene.seats.filter((seat) => seat.presence !== "open").map((seat) => seat.avatar);
  const free = words.avatars.map((_, avatar) => avatar).filter((avatar) => !taken.includes(avatar));
  const liked = Number(form.elements.avatar?.value ?? settings.avatar ?? -1);
  const picked = free.includes(liked) ? liked : free[Math.floor(Math.random() * free.length)];
  if (form.elements.avatar && picked !== liked && !$("join").hidden) tell(say("avatarTaken"));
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
}

function watch(wanted) {
  watching = wanted;
  onCover();
}

export const askForSeat = () => watch(false);

export function expectToLeave() {
  watching = true;
}

$("name").value = settings.name;
$("name").oninput = hush;
$("play-as").onclick = () => settleClaim(true);
$("not-me").onclick = () => settleClaim(false);
$("watch").onclick = () => watch(true);

form.onsubmit = (event) => {
  event.preventDefault();
  const player = { name: $("name").value, avatar: Number(form.elements.avatar.value) };
  changeSettings(player);
  // Kept before it is sent: if the answer is lost, the seat is still this page's.
  keepSeatToken(offered);
  if (!send({ type: "sit", ...player })) tell(say("reconnecting"));
};
