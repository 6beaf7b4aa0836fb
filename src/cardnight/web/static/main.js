// It draws the host's latest scene or page. It keeps no game of its own and knows no rules.

import "./keyboard.js";
import { placeAids, showAids } from "./aids.js";
import { boardIsDue, drawActions, focusBoard, showBoard, watchBoard } from "./board.js";
import { showClock } from "./clock.js";
import { fitCoach, showCoach } from "./coach.js";
import { followHost, forgetCommand, watchCommands } from "./commands.js";
import { drawControls, showControls, showPreview } from "./controls.js";
import { $, focusIsLost } from "./dom.js";
import { placeGuide, showGuide } from "./guide.js";
import { focusHand, showHand } from "./hand.js";
import { answerJoining, bookmark, joiningPanel, showJoin, watchJoining, welcome } from "./join.js";
import { connect, openLine, send } from "./line.js";
import { forgetTokens, settings } from "./memory.js";
import { carryCards, flourish } from "./motion.js";
import { markBusy } from "./offers.js";
import { keepWayBack, showPage } from "./page.js";
import { loadPictures } from "./pictures.js";
import { filledIn, sceneOnPage } from "./scene.js";
import { showLog, showRules, showSettings, watchSettings } from "./sheets.js";
import { buzz, sound } from "./sounds.js";
import { showMiddle, showSeats } from "./table.js";
import { showWithTerms } from "./terms.js";
import { hush, notify, tell } from "./toast.js";
import { loadWords, say } from "./words.js";

const RETRY_MS = 2000;
const MOST_NEWS = 8; // after a long absence, only the last events are acted out

const looks = document.body.classList;
let shown = null; // the latest scene or page
let scene = null; // what the felt last showed
let table = null; // which one the guest is at
let told = null; // the number of its last notice
let autoPass = null; // what it was last told of that setting
let reconnected = false;
let stopped = null; // the panel that says why there is no playing here
let covering = null;

const isList = () => shown?.type === "page" && !shown.scene;

/** What the list of that name has gained in this deal. A page that has just opened has no news. */
function news(before, list) {
  if (!before) return [];
  return scene[list].slice(before.deal === scene.deal ? before[list].length : 0).slice(-MOST_NEWS);
}

function show(next) {
  shown = next;
  const page = next.type === "page" ? next : null;
  looks.remove("loading");
  looks.toggle("laid", Boolean(page));
  looks.toggle("paged", isList());
  Object.assign(document.body.dataset, { moment: next.moment ?? "", page: page?.name ?? "" });
  followHost(next, reconnected);
  const aboutSeat = showJoin(next, table);
  showPage(page);
  showSettings(page ? {} : next);
  if (isList()) leaveFelt();
  else showScene(page ? sceneOnPage(page) : { ...filledIn(next), place: table });
  showTitle(page);
  keepWayBack();
  markBusy();
  if (!page) {
    tellAutoPass();
    showNotices(aboutSeat);
  }
  reconnected = false;
}

function leaveFelt() {
  looks.remove("own-turn");
  showClock({});
  showCoach({});
  showGuide({});
  $("menu").close();
  cover();
}

function showScene(next) {
  const before = scene?.place === next.place ? scene : null;
  scene = next;
  const cues = news(before, "cues");
  const dealt = before?.deal !== scene.deal;
  const taker = cues.findLast(({ kind }) => kind === "sweep")?.seat;
  carryCards(() => showStage(dealt), { player: scene.trick?.plays.at(-1)?.seat, taker, dealt });
  showBoard(scene, Boolean(scene.board && before && !before.board && covering !== "page"));
  showLog(scene);
  cover();
  for (const cue of cues) flourish(cue, scene);
  announce(cues, news(before, "log"), before?.moment !== scene.moment);
}

function showNotices(aboutSeat) {
  const fresh = scene.notices.filter(({ number }) => told !== null && number > told);
  told = scene.notices.at(-1)?.number ?? told ?? 0;
  const texts = [aboutSeat, ...fresh.map(({ text }) => text)].filter(Boolean);
  if (texts.length) notify(texts.join(" "));
  const loud = fresh.findLast((notice) => notice.sound);
  if (!loud) return;
  sound(loud.sound);
  buzz();
}

function tellAutoPass() {
  const state = `${table} ${scene.seat} ${settings.autoPass}`;
  if (scene.seat === null || state === autoPass) return;
  autoPass = state;
  send({ type: "autopass", wanted: settings.autoPass });
}

function showTitle(page) {
  const title = page?.title ?? scene.game;
  $("title").textContent = title;
  $("subtitle").textContent = !page && scene.number ? scene.title : "";
  const called = page ? page.alert : scene.own_turn;
  document.title = [...new Set([called ? `● ${say("turn")}` : title, "Card Night"])].join(" · ");
}

function showStage(dealt) {
  const { hand, own_turn: mine = false, prompt, seat } = scene;
  looks.toggle("chips", Boolean(scene.chips));
  looks.toggle("own-turn", mine);
  looks.toggle("watching", seat === null);
  $("role").textContent = seat === null ? say("watching") : "";
  showWithTerms($("prompt"), scene.board ? "" : prompt?.text);
  $("narration").textContent = scene.narration;
  showWithTerms($("hand-name"), hand.name?.text);
  $("hand").classList.toggle("dimmed", Boolean(scene.seats[seat]?.dimmed));
  showSeats(scene);
  showMiddle(scene);
  showHand(hand, scene.controls.picking, dealt);
  showGuide(scene);
  showAids(scene);
  showClock(scene);
  showCoach(scene);
  showControls(scene, reconnected);
  fitCoach();
}

/** At most one panel lies over the table. */
function cover() {
  const joining = !looks.contains("closed") && joiningPanel();
  const wanted = stopped || joining || (isList() ? "page" : boardIsDue() ? "board" : null);
  for (const panel of document.querySelectorAll(".cover")) panel.hidden = panel.id !== wanted;
  if (wanted !== covering) hush();
  // On a phone, the keyboard would hide the form.
  if (wanted === "join" && covering !== "join" && matchMedia("(hover)").matches) $("name").focus();
  covering = wanted;
  placeAids(wanted === "board");
  placeGuide(wanted === "board");
  $("stage").inert = wanted !== null;
  if (document.querySelector("dialog[open]")) return;
  if (wanted === "board") focusBoard();
  if (wanted === "page" && focusIsLost()) $("leaf").focus();
  if (!wanted && scene?.own_turn) focusHand();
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

/** Nothing is left that would wait for an answer from the host. */
function fallSilent() {
  looks.add("closed");
  looks.remove("loading", "own-turn");
  showClock({});
  for (const sheet of ["menu", "question", "coach"]) $(sheet).close();
}

function stop(panel) {
  stopped = panel;
  fallSilent();
  $("connection").textContent = "";
  document.title = "Card Night";
  cover();
}

function part({ type, text }) {
  if (type === "dismissed") forgetTokens();
  $("displaced-text").textContent = text;
  $("play-here").hidden = type === "dismissed";
  stop("displaced");
}

const receivers = {
  scene: show,
  page: show,
  checked: showPreview,
  rules: showRules,
  displaced: part,
  dismissed: part,
  // The host answers in order, so it has dealt with any command, even if the table is as it was.
  pong() {
    forgetCommand();
    answerJoining(true);
  },
  welcome(message) {
    [reconnected, stopped, autoPass] = [true, null, null];
    looks.remove("closed");
    $("connection").textContent = "";
    welcome(message);
  },
  bookmark(message) {
    if (message.table !== table) [table, told] = [message.table, null];
    bookmark(message);
  },
  refusal({ text }) {
    forgetCommand();
    answerJoining(false);
    tell(text, { wrong: true });
  },
  lost({ text, closed, blocked, refused }) {
    if (refused) forgetCommand();
    if (blocked) return stop("blocked");
    stopped = null;
    $("connection").textContent = text;
    if (closed) fallSilent();
    else looks.remove("closed");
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
watchCommands(() => {
  markBusy();
  if (!scene) return;
  drawControls();
  drawActions();
});
watchSettings(() => shown && show(shown));
$("play-here").onclick = connect;
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && shown?.seats?.[shown.seat]?.stood_in) send({ type: "comeback" });
});
start();
