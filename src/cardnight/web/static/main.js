// The page draws the host's latest scene. It keeps no game of its own and knows no rules.

import "./keyboard.js";
import { boardIsDue, drawActions, focusBoard, showBoard, watchBoard } from "./board.js";
import { followScene, forgetCommand, watchCommands } from "./commands.js";
import { drawControls, showControls, showPreview } from "./controls.js";
import { $ } from "./dom.js";
import { focusHand, showHand } from "./hand.js";
import { joiningPanel, showJoin, watchJoining, welcome } from "./join.js";
import { connect, openLine, send } from "./line.js";
import { settings } from "./memory.js";
import { carryCards, flourish } from "./motion.js";
import { loadPictures } from "./pictures.js";
import { filledIn } from "./scene.js";
import { showLog, showRules, showSettings, watchSettings } from "./sheets.js";
import { buzz, sound } from "./sounds.js";
import { showMiddle, showSeats } from "./table.js";
import { hush, notify, tell } from "./toast.js";
import { loadWords, say } from "./words.js";

const RETRY_MS = 2000;
const MOST_NEWS = 8; // after a long absence, only the last events are acted out

const looks = document.body.classList;
let scene = null;
let reconnected = false;
let stopped = null; // the panel that says why there is no playing here
let covering = null;

/** What the list of that name has gained in this deal. A page that has just opened has no news. */
function news(before, list) {
  if (!before) return [];
  return scene[list].slice(before.deal === scene.deal ? before[list].length : 0).slice(-MOST_NEWS);
}

function show(next) {
  const before = scene;
  scene = filledIn(next);
  const cues = news(before, "cues");
  const dealt = before?.deal !== scene.deal;
  const taker = cues.findLast(({ kind }) => kind === "sweep")?.seat;
  looks.remove("loading");
  document.body.dataset.moment = scene.moment;

  followScene(scene, reconnected);
  if (reconnected || before.seat !== scene.seat) sendAutoPass();
  const aboutSeat = showJoin(scene);
  carryCards(() => showStage(dealt), { player: scene.trick?.plays.at(-1)?.seat, taker, dealt });
  showBoard(scene, Boolean(scene.board && before && !before.board));
  showLog(scene);
  showSettings(scene);
  cover();
  const notices = [aboutSeat, ...newNotices(before)].filter(Boolean);
  if (notices.length) notify(notices.join(" "));
  for (const cue of cues) flourish(cue, scene);
  announce(cues, news(before, "log"), before?.moment !== scene.moment);
  reconnected = false;
}

function newNotices(before) {
  const told = before?.notices.at(-1)?.number ?? 0;
  return before ? scene.notices.filter(({ number }) => number > told).map(({ text }) => text) : [];
}

function sendAutoPass() {
  if (scene.seat !== null) send({ type: "autopass", wanted: settings.autoPass });
}

function showStage(dealt) {
  const { hand, own_turn: mine = false, prompt, seat } = scene;
  $("title").textContent = scene.game;
  $("subtitle").textContent = scene.number ? scene.title : "";
  document.title = `${mine ? `● ${say("turn")}` : scene.game} · Card Night`;
  looks.toggle("chips", Boolean(scene.chips));
  looks.toggle("own-turn", mine);
  looks.toggle("watching", seat === null);
  $("role").textContent = seat === null ? say("watching") : "";
  $("prompt").textContent = scene.board ? "" : prompt?.text;
  $("hand-name").textContent = hand.name?.text;
  $("hand").classList.toggle("dimmed", Boolean(scene.seats[seat]?.dimmed));
  showSeats(scene);
  showMiddle(scene);
  showHand((settings.bySuit ? hand.by_suit : hand.cards) ?? [], scene.controls.picking, dealt);
  showControls(scene, reconnected);
}

/** At most one panel lies over the table. */
function cover() {
  const joining = !looks.contains("closed") && joiningPanel();
  const wanted = stopped || joining || (boardIsDue() ? "board" : null);
  for (const panel of document.querySelectorAll(".cover")) panel.hidden = panel.id !== wanted;
  if (wanted !== covering) hush();
  // On a phone, the keyboard would hide the form.
  if (wanted === "join" && covering !== "join" && matchMedia("(hover)").matches) $("name").focus();
  covering = wanted;
  if (wanted === "board") focusBoard();
  $("stage").inert = wanted !== null;
  if (!wanted && scene?.own_turn && !document.querySelector("dialog[open]")) focusHand();
}

function announce(cues, lines, moved) {
  const forOthers = ({ sound, seat }) => sound === "win" && seat !== scene.seat;
  const heard = cues.findLast((cue) => cue.sound && cue.kind !== "last_card" && !forOthers(cue));
  if (heard) sound(heard.sound);
  const called = moved && scene.own_turn;
  if (called) {
    sound("turn", heard ? 0.3 : 0);
    buzz();
  }
  const said = called ? [...lines, scene.prompt.text] : lines;
  if (said.length) $("announcer").textContent = said.join(" ");
}

function stop(panel) {
  stopped = panel;
  looks.remove("loading", "own-turn");
  $("connection").textContent = "";
  document.title = "Card Night";
  cover();
}

const receivers = {
  scene: show,
  checked: showPreview,
  // The host answers in order, so it has dealt with any command, even if the table is as it was.
  pong: () => scene && forgetCommand(),
  welcome(message) {
    [reconnected, stopped] = [true, null];
    looks.remove("closed");
    $("connection").textContent = "";
    welcome(message);
  },
  rules: showRules,
  refusal({ text }) {
    forgetCommand();
    tell(text, { wrong: true });
  },
  lost({ text, closed, blocked }) {
    if (blocked) return stop("blocked");
    stopped = null;
    $("connection").textContent = text;
    looks.toggle("closed", closed);
    if (closed) looks.remove("own-turn");
    cover();
  },
  displaced({ text }) {
    $("displaced-text").textContent = text;
    stop("displaced");
  },
};

async function start() {
  try {
    await Promise.all([loadWords(), loadPictures()]);
  } catch {
    return setTimeout(start, RETRY_MS);
  }
  openLine((message) => receivers[message.type]?.(message));
}

watchBoard(cover);
watchJoining(cover);
watchCommands(() => {
  drawControls();
  drawActions();
});
watchSettings(() => {
  show(scene);
  sendAutoPass();
});
$("play-here").onclick = connect;
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && scene?.seats[scene.seat]?.stood_in) send({ type: "comeback" });
});
start();
