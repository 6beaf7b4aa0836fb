// Coming in: a newcomer gives a name and an avatar, or claims the token in the address.

import { $, make, redraw } from "./dom.js";
import { connect, send } from "./line.js";
import {
  changeSettings,
  keepAddress,
  keepPersonToken,
  keepSeatToken,
  personToken,
  seatInAddress,
  seatToken,
  settings,
} from "./memory.js";
import { avatarPicture, picture } from "./pictures.js";
import { maySit } from "./scene.js";
import { hush, tell } from "./toast.js";
import { say, words } from "./words.js";

const SHOWCASE = ["Jc", "Qh", "As", "Kd", "2s"];
const NEXT_PAGE_MS = 400; // it may come just after the answer, and the last must not flash up

const form = $("join").firstElementChild;
let offered = ""; // the token that becomes this page's if it gives a name
let inClub = false;
let mark = null; // the host's last bookmark
let shown; // the scene or page
let seated = null; // the table at which the last scene showed a seat of this page's
let watching = false; // the form has been put away
let submitted = false;
let puttingAway; // a timer
let onCover;
// Guests pass their address on to friends, so it opens a seat only for one who says it is theirs.
let claim = seatInAddress();
if (!claim.seat || !claim.name || [seatToken(), personToken()].includes(claim.seat)) claim = null;

export function watchJoining(listener) {
  onCover = listener;
}

export const joiningPanel = () => shown && (claim ? "claim" : maySit(shown) && !watching && "join");

export function welcome({ token, club }) {
  [offered, inClub, submitted] = [token, club, false];
  if (seatToken() !== token) keepSeatToken("");
}

export function bookmark(latest = mark) {
  mark = latest;
  if (!mark || claim) return;
  keepAddress(mark.link, mark.name, offered);
  if (!mark.name) return;
  keepSeatToken(offered);
  if (inClub) keepPersonToken(offered);
}

/** The form goes once the host has taken the name, though the guest may yet have to wait. */
export function answerJoining(accepted) {
  if (submitted && accepted) puttingAway = setTimeout(() => watch(true), NEXT_PAGE_MS);
  submitted = false;
}

/** The guest is in, so a form that comes later, for a seat freed since, is a new one. */
function forgetSubmitting() {
  submitted = false;
  clearTimeout(puttingAway);
}

/** Returns what the guest should be told of their seat, if anything. */
export function showJoin(next, table) {
  const first = !shown;
  shown = next;
  if (claim) drawClaim();
  if (maySit(shown)) drawForm();
  else forgetSubmitting();
  if (shown.type === "page") return null;
  const unseated = seated === table && shown.seat === null && !watching;
  seated = shown.seat === null ? null : table;
  // Somebody who came to watch is not asked to join the moment that a seat opens.
  watching = shown.seat === null && (watching || !maySit(shown));
  if (unseated) return say("unseated");
  const lost = first && !claim && shown.seats.some(({ presence }) => presence === "away");
  return lost && watching && !inClub ? say("lostSeat") : null;
}

function drawClaim() {
  $("claim-text").textContent = say(inClub ? "claimPerson" : "claim", claim);
  $("play-as").textContent = say("playAs", claim);
}

function settleClaim(own) {
  if (own) keepSeatToken(claim.seat);
  claim = null;
  connect();
}

function drawForm() {
  $("join-title").textContent = inClub ? shown.title : say("join");
  $("sit").textContent = say(inClub ? "comeIn" : "sit");
  $("watch").hidden = inClub;
  const { seats = [] } = shown;
  const taken = seats.filter((seat) => seat.presence !== "open").map((seat) => seat.avatar);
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
  submitted = send({ type: "sit", ...player }) && send({ type: "ping" });
  if (!submitted) tell(say("reconnecting"));
};

// An earlier entry of the history may have an earlier address.
addEventListener("popstate", () => bookmark());
