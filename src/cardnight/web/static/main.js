// It draws the host's latest scene or page. It keeps no game of its own and knows no rules.

import "./keyboard.js";
import { followStatus, watchAddress } from "./address.js";
import { placeAids } from "./aids.js";
import { keepScreenOn } from "./awake.js";
import { boardIsDue, drawActions, focusBoard, watchBoard } from "./board.js";
import { showCalls } from "./calls.js";
import { showClock } from "./clock.js";
import { ask, followHost, holdTaps, sayLate, watchCommands } from "./commands.js";
import { drawControls, showPreview } from "./controls.js";
import { $, all, closeSheets, set, sheetIsOpen } from "./dom.js";
import { followPage } from "./edits.js";
import { fitTable } from "./fit.js";
import { placeGuide } from "./guide.js";
import { focusHand } from "./hand.js";
import { openLine, pair, send, whenAnswered } from "./line.js";
import { showOwnNotices, showTableNotices } from "./notices.js";
import { markBusy, take } from "./offers.js";
import { focusPage, showPage } from "./page.js";
import { loadPictures } from "./pictures.js";
import { filledIn } from "./scene.js";
import { applySettings, settings } from "./settings.js";
import { leaveStage, showScene } from "./stage.js";
import { learnTerms } from "./terms.js";
import { hush, tell } from "./toast.js";
import { loadWords, say, words } from "./words.js";

const RETRY_MS = 2000;

const looks = document.body.classList;
/** @type {Messages.Status} */
let status;
/** @type {Pages.Page | Parts.Scene | undefined} */
let shown;
let table = 0; // that `shown` came from
/** @type {boolean | undefined} Whether the pictures that have been loaded are in four colours. */
let fourColour;
let loading = false;
let reconnected = false;
let returning = true; // the viewer has just opened the page, or come back to it
let stopped = ""; // the panel that says why there is no playing here
let covering = "";
let refusal = ""; // it waits to be told until there is a screen to tell it on

const isList = () => shown?.type === "page" && !shown.scene;

function draw() {
  if (!shown || loading) return;
  const page = shown.type === "page" ? shown : null;
  looks.remove("loading");
  looks.toggle("paged", isList());
  looks.toggle("replaying", Boolean(page?.scene));
  looks.toggle("tutored", shown.type === "scene" && Boolean(shown.guide?.sides));
  looks.toggle("banner", Boolean(page?.banner));
  const moment = shown.type === "scene" ? shown.moment : "";
  set(document.body, { "data-moment": moment, "data-page": page?.name ?? "" });
  followPage(page?.name ?? "", reconnected);
  showPage(page);
  followHost(shown, table, reconnected);
  if (shown.type === "scene") {
    showScene(filledIn(shown, table), reconnected, covering !== "page");
    showTableNotices(shown, table);
  } else if (shown.scene) showScene(filledIn(shown.scene, shown.name), false, true);
  else leaveStage();
  showHeader(shown);
  showStatus();
  cover();
  markBusy();
  tellRefusal();
  keepScreenOn(status.table !== 0);
  reconnected = false;
}

function tellRefusal() {
  if (!refusal || loading) return;
  tell(refusal, { wrong: true });
  refusal = "";
}

function showStatus() {
  showOwnNotices(status);
  showCalls(status);
  const turn = shown?.type === "scene" && shown.own_turn ? say("turn") : "";
  const called = status.call?.label ?? status.requests[0]?.label ?? turn;
  const title = called ? `● ${called}` : $("title").textContent;
  document.title = [...new Set([title, "Card Night"])].join(" · ");
}

/** @param {Pages.Page | Parts.Scene} latest */
function showHeader(latest) {
  const { back } = latest;
  const scene = latest.type === "scene" ? latest : null;
  $("title").textContent = scene?.game ?? latest.title;
  $("subtitle").textContent = scene?.number ? scene.title : "";
  set($("back"), { "aria-label": back?.label, title: back?.label }).hidden = !back;
  $("back-text").textContent = back?.label ?? "";
  $("back").onclick = () => back && take(back);
}

/** At most one panel lies over the table. */
function cover() {
  const wanted = stopped || (isList() ? "page" : boardIsDue() ? "board" : "");
  for (const panel of all(".cover")) panel.hidden = panel.id !== wanted;
  if (wanted !== covering) hush();
  covering = wanted;
  placeAids(wanted === "board");
  placeGuide(wanted === "board");
  $("stage").inert = wanted !== "";
  fitTable();
  if (sheetIsOpen()) return;
  if (wanted === "board") focusBoard();
  if (wanted === "page") focusPage();
  if (!wanted && shown?.type === "scene" && shown.own_turn) focusHand();
}

/** A phone that only reconnects, with nobody looking, leaves its stand-in be. */
function comeBack() {
  if (!returning || document.hidden || shown?.type !== "scene") return;
  returning = false;
  if (shown.seat !== null && shown.seats[shown.seat].stood_in) send({ type: "comeback" });
}

/** Nothing is drawn until the words and the pictures are those that the host's status asks for. */
async function loadAssets() {
  const wantsFour = () => Boolean(settings.four_colour);
  const isLoaded = () => words.language === status.language && fourColour === wantsFour();
  if (loading || isLoaded()) return;
  loading = true;
  set(document.body, { "aria-busy": true });
  while (!isLoaded()) {
    const four = wantsFour();
    await persist(async () => {
      if (words.language !== status.language) await loadWords(status.language);
      if (fourColour !== four) await loadPictures(four);
    });
    fourColour = four;
  }
  loading = false;
  set(document.body, { "aria-busy": false });
  draw();
}

/** Tries until it works. @param {() => Promise<void>} load */
async function persist(load) {
  try {
    await load();
  } catch {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    await persist(load);
  }
}

/** @param {Messages.Status} latest */
function takeStatus(latest) {
  const restyled = JSON.stringify(latest.settings) !== JSON.stringify(status?.settings);
  status = latest;
  applySettings(status.settings);
  followStatus(status);
  loadAssets();
  // After a new connection, what is in view is out of date until the host has sent the next.
  if (restyled && !reconnected) draw();
  else if (shown && !loading) {
    showStatus();
    fitTable();
  }
}

/** @param {import("./line.js").Lost} lost */
function takeLoss({ why, text }) {
  holdTaps(why === "refused");
  stopped = why === "dismissed" ? why : "";
  $("dismissed-text").textContent = text;
  $("connection").textContent = stopped ? "" : text;
  // Nothing is left that would wait for an answer from the host.
  if (looks.toggle("closed", Boolean(stopped) || why === "closed")) {
    looks.remove("loading", "own-turn");
    showClock({});
    showCalls({});
    closeSheets();
    keepScreenOn(false);
    document.title = "Card Night";
  }
  cover();
}

/** @param {import("./line.js").News} news */
function receive(news) {
  switch (news.type) {
    case "welcome":
      [reconnected, stopped] = [true, ""];
      looks.remove("closed");
      $("connection").textContent = "";
      return;
    case "status":
      return takeStatus(news);
    case "glossary":
      return learnTerms(news.rulebook);
    case "page":
    case "scene":
      [shown, table] = [news, status.table];
      draw();
      return comeBack();
    case "checked":
      return showPreview(news);
    case "refusal":
      refusal = news.text;
      return tellRefusal();
    case "late":
      return sayLate(news.tap);
    case "lost":
      return takeLoss(news);
  }
}

watchBoard(cover);
watchAddress(() => ask({ type: "back" }), pair);
watchCommands(() => {
  markBusy();
  drawControls();
  drawActions();
});
$("arrange").onclick = () => {
  const arrange = !settings.arrange;
  send({ type: "changesetting", key: "arrange", value: arrange });
  applySettings({ ...settings, arrange });
  draw();
};
document.addEventListener("visibilitychange", () => {
  returning = !document.hidden;
  if (returning) whenAnswered(comeBack);
});
persist(loadWords).then(() => openLine(receive));
