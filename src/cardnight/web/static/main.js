// The page draws the host's latest scene. It keeps no game of its own and knows no rules.

import "./keyboard.js";
import { boardIsDue, focusBoard, showBoard, watchBoard } from "./board.js";
import { bounce, showControls, showHint, showLabel } from "./controls.js";
import { $, make, redraw } from "./dom.js";
import { focusHand, showHand } from "./hand.js";
import { joinIsDue, showJoin, watchJoining, welcome } from "./join.js";
import { connect, openLine, send } from "./line.js";
import { settings } from "./memory.js";
import { carryCards, flourish } from "./motion.js";
import { loadPictures } from "./pictures.js";
import { showLog, showRules, showSettings, watchSettings } from "./sheets.js";
import { buzz, sound } from "./sounds.js";
import { showMiddle, showSeats } from "./table.js";
import { hush, tell } from "./toast.js";
import { loadWords, say } from "./words.js";

const RETRY_MS = 2000;
const MOST_NEWS = 8; // after a long absence, only the last events are acted out

let scene = null;
let reconnected = false;
let displaced = false;
let covering = null;

const isOwnTurn = (shown) =>
  Boolean(shown && shown.seat !== null && shown.seats[shown.seat].turn && !shown.stood_in);

/** What `list` has gained in this deal. A page that has just opened has no news. */
function news(before, list) {
  if (!before) return [];
  const known = before.deal === scene.deal ? list(before)?.length : 0;
  return (list(scene) ?? []).slice(known ?? 0).slice(-MOST_NEWS);
}

function show(next) {
  const before = scene;
  scene = next;
  const { round } = scene;
  const cues = news(before, (shown) => shown.round.cues);
  const dealt = before?.deal !== scene.deal;
  const taker = cues.findLast(([cue]) => cue === null)?.[1] ?? undefined;
  document.body.className = scene.game;
  document.body.dataset.moment = scene.moment;

  const notice = showJoin(scene);
  carryCards(() => showStage(dealt), { player: round.middle.seat, taker, dealt });
  showBoard(scene, Boolean(scene.board && before && !before.board));
  showLog(scene);
  showSettings(scene);
  cover();
  if (notice) tell(notice);
  for (const cue of cues) flourish(cue, scene);
  announce(
    cues,
    news(before, (shown) => shown.log),
    before?.moment !== scene.moment,
  );
  reconnected = false;
}

function showStage(dealt) {
  const { round } = scene;
  const { hand = [], by_suit: bySuit, hand_name: handName = "", middle, controls } = round;
  const mine = isOwnTurn(scene);
  $("title").textContent = scene.title;
  $("subtitle").textContent = scene.subtitle;
  document.title = `${mine ? `● ${say("turn")}` : scene.title} · Card Night`;
  $("stage").classList.toggle("own-turn", mine);
  $("stage").classList.toggle("watching", scene.seat === null);
  $("stage").classList.toggle("out", Boolean(scene.seats[scene.seat]?.out));
  const role = scene.seat === null ? "watching" : scene.stood_in ? "stoodIn" : mine && "turn";
  const status = round.outcome ?? scene.status;
  redraw($("status"), [role, status], () => [role && make("b", say(role)), make("span", status)]);
  $("hand-name").textContent = handName;
  showSeats(scene);
  showMiddle(middle);
  showHand((settings.bySuit && bySuit) || hand, controls.picking?.most ?? 0, dealt);
  showControls(scene, reconnected);
}

/** At most one panel lies over the table. */
function cover() {
  const wanted = displaced ? "displaced" : joinIsDue() ? "join" : boardIsDue() ? "board" : null;
  for (const panel of document.querySelectorAll(".cover")) panel.hidden = panel.id !== wanted;
  if (wanted !== covering) hush();
  // On a phone, the keyboard would hide the form.
  if (wanted === "join" && covering !== "join" && matchMedia("(hover)").matches) $("name").focus();
  covering = wanted;
  if (wanted === "board") focusBoard();
  $("stage").inert = wanted !== null;
  if (!wanted && isOwnTurn(scene) && !document.querySelector("dialog[open]")) focusHand();
}

function announce(cues, lines, moved) {
  const heard = cues.findLast(([cue, seat]) => cue && (cue !== "win" || seat === scene.seat));
  if (heard) sound(heard[0]);
  const called = moved && isOwnTurn(scene);
  if (called) {
    sound("turn", heard ? 0.3 : 0);
    buzz();
  }
  const said = [...lines, ...(called ? [`${say("turn")}: ${scene.status}`] : [])];
  if (said.length) $("announcer").textContent = said.join(" ");
}

const receivers = {
  scene: show,
  checked: showLabel,
  hinted: showHint,
  welcome(message) {
    [reconnected, displaced] = [true, false];
    $("connection").textContent = "";
    welcome(message);
    showRules(message.rulebook);
  },
  refusal({ text }) {
    sound("error");
    bounce();
    tell(text, { wrong: true });
  },
  lost({ text }) {
    $("connection").textContent = text;
  },
  displaced({ text }) {
    displaced = true;
    document.body.classList.remove("loading");
    $("connection").textContent = "";
    $("displaced-text").textContent = text;
    document.title = "Card Night";
    cover();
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
watchSettings(() => show(scene));
$("play-here").onclick = connect;
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && scene?.stood_in) send({ type: "back" });
});
start();
