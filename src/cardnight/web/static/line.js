// The connection to the host. Whatever breaks it, it comes back by itself.

import { takeCode } from "./address.js";
import { forgetToken, keepToken, store, stored, token, watchToken } from "./memory.js";
import { forgetOldSettings, oldSettings } from "./settings.js";
import { say, words } from "./words.js";

/**
 * @typedef {{ type: "lost", why: Messages.Goodbye["why"] | "blocked" | "", text: string }} Lost
 * @typedef {Exclude<Messages.Reply, Messages.Goodbye | Messages.Pong> | Lost} News
 */

const QUIET_MS = 5000;
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 3000;
const LONGEST_CODE = 100;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(news: News) => void} */
let listener;
/** @type {Pick<Messages.Goodbye, "why" | "text"> | null} */
let goodbye = null;
/** @type {Pages.Page | Parts.Scene | null} */
let undrawn = null;
/** @type {(() => void)[]} One for each ping that has had no pong. */
let awaited = [];
/** @type {Routes.Route[]} */
let trail = stored("sessionStorage", "trail") ?? [];
let code = takeCode();
let timer = 0;
let failures = 0;
let reached = 0; // how often the host has answered a plain request since a socket last worked

const isOpen = () => socket?.readyState === WebSocket.OPEN;

/** @param {typeof listener} onNews */
export function openLine(onNews) {
  listener = onNews;
  // A phone that wakes may hold a socket that died while it slept.
  const wake = () => {
    if (document.hidden || goodbye?.why === "dismissed") return;
    if (isOpen()) probe();
    else connect();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  watchToken(connect);
  connect();
}

/** @param {Messages.Request} message */
export function send(message) {
  if (isOpen()) socket?.send(JSON.stringify(message));
  return isOpen();
}

/** Calls back once the host has shown what came of all that was sent. @param {() => void} done */
export function whenAnswered(done) {
  if (send({ type: "ping" })) awaited.push(done);
}

/** @param {string} given by another screen of the person whom this one is to be */
export function pair(given) {
  code = given;
  connect();
}

function connect() {
  hangUp();
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () =>
    send({
      type: "hello",
      edition: words.edition,
      language: words.preferred,
      token: token(),
      code: code.slice(0, LONGEST_CODE),
      trail,
      settings: oldSettings(),
    });
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lose;
  // A weak signal gets longer each time.
  after(ANSWER_MS * Math.min(failures + 1, 3), lose);
}

/** @param {Messages.Reply} message */
function receive(message) {
  reached = 0;
  goodbye = message.type === "goodbye" ? message : null;
  if (message.type === "goodbye") return lose();
  failures = 0;
  after(QUIET_MS, probe);
  if (message.type === "welcome") {
    if (!keepToken(message.token, code !== "")) return connect();
    code = "";
    forgetOldSettings();
  }
  if (message.type === "status") keepTrail(message.trail);
  if (message.type !== "pong") return deliver(message);
  deliverUndrawn();
  awaited.shift()?.();
}

/** It is kept for a host that restarts. @param {Routes.Route[]} latest */
function keepTrail(latest) {
  trail = latest;
  store("sessionStorage", "trail", trail);
}

/** Of scenes and pages that arrive together only the last is drawn. @param {News} news */
function deliver(news) {
  if (news.type === "scene" || news.type === "page") {
    if (!undrawn) setTimeout(deliverUndrawn);
    undrawn = news;
  } else {
    deliverUndrawn();
    listener(news);
  }
}

function deliverUndrawn() {
  const latest = undrawn;
  undrawn = null;
  if (latest) listener(latest);
}

function probe() {
  whenAnswered(() => {});
  after(ANSWER_MS, lose);
}

function lose() {
  hangUp();
  // Once may be a host that came back just after the socket failed.
  const why = reached > 1 ? "blocked" : (goodbye?.why ?? "");
  deliver({ type: "lost", why, text: goodbye?.text ?? say("reconnecting") });
  if (why === "refused" || why === "dismissed") {
    // Either may be why it was refused.
    keepTrail([]);
    code = "";
  }
  if (why === "dismissed") return forgetToken();
  after(goodbye ? LONGEST_WAIT_MS : Math.min(100 * 2 ** failures, LONGEST_WAIT_MS), connect);
  if (++failures > 1) explain();
}

/** A socket that fails to open never says why, but a plain request does. */
async function explain() {
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (isOpen()) return;
  reached = response?.ok ? reached + 1 : 0;
  if (response?.status !== 404) return;
  goodbye = { why: "closed", text: say(response.headers.has("Link-Renewed") ? "renewed" : "gone") };
  deliver({ type: "lost", ...goodbye });
}

function hangUp() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  [socket, awaited] = [null, []];
}

/** @param {number} delay @param {() => void} action */
function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
