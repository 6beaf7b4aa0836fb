// The line to the host, as lines.py describes it. Whatever breaks it, it comes back by itself.

import { takeCode } from "./address.js";
import { forgetOldTokens, oldTokens, store, stored } from "./memory.js";
import { forgetOldSettings, oldSettings } from "./settings.js";
import { say, words } from "./words.js";

/**
 * @typedef {{ type: "lost", why: Messages.Goodbye["why"] | "", text: string }} Lost
 * @typedef {Exclude<Messages.Reply, Messages.Goodbye | Messages.Pong> | Lost} News
 * @typedef {"hello" | "listen" | "say"} Verb
 * @typedef {object} Line
 * @property {string} name empty until the host has welcomed the page
 * @property {Record<Verb, number>} made how many requests of each kind
 * @property {AbortController} requests
 * @property {string[]} unsent
 * @property {boolean} isSaying
 * @property {(() => void)[]} awaited one for each ping that has had no pong
 */

const QUIET_MS = 5000; // how long the host keeps a listen waiting
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 3000;
const LONGEST_CODE = 100;

const otherTabs = new BroadcastChannel(new URL("..", location.href).href);

/** @type {Line | null} */
let line = null;
/** @type {(news: News) => void} */
let listener;
/** @type {Messages.Goodbye | null} */
let goodbye = null;
/** @type {Pages.Page | Parts.Scene | null} */
let undrawn = null;
/** @type {Routes.Route[]} */
let trail = stored("sessionStorage", "trail") ?? [];
let code = takeCode();
let token = ""; // in case this browser keeps no cookies
let retry = 0; // a timer
let failures = 0;

/** @param {typeof listener} onNews */
export function openLine(onNews) {
  listener = onNews;
  // A phone that wakes may hold a connection that died while it slept.
  const wake = () => {
    if (document.hidden || goodbye?.why === "dismissed") return;
    if (line?.name) probe(line);
    else connect();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("pagehide", hangUp);
  otherTabs.onmessage = ({ data }) => followOtherTab(data);
  connect();
}

/** Returns whether there is a line to send it on. @param {Messages.Request} message */
export function send(message) {
  if (!line?.name) return false;
  line.unsent.push(JSON.stringify(message));
  if (!line.isSaying) sayUnsent(line);
  return true;
}

/** Calls back once the host has shown what came of all that was sent. @param {() => void} done */
export function whenAnswered(done) {
  if (send({ type: "ping" })) line?.awaited.push(done);
}

/** @param {string} given by another screen of the person whom this one is to be */
export function pair(given) {
  code = given;
  connect();
}

async function connect() {
  hangUp();
  /** @type {Line} */
  const own = {
    name: "",
    made: { hello: 0, listen: 0, say: 0 },
    requests: new AbortController(),
    unsent: [],
    isSaying: false,
    awaited: [],
  };
  line = own;
  // A weak signal gets longer each time.
  await ask(own, "hello", JSON.stringify(hello()), ANSWER_MS * Math.min(failures + 1, 3));
  while (line === own) await ask(own, "listen", null, QUIET_MS + ANSWER_MS);
}

/** @returns {Messages.Hello} */
const hello = () => ({
  type: "hello",
  edition: words.edition,
  language: words.preferred,
  ...oldTokens(),
  ...(token && { token }),
  code: code.slice(0, LONGEST_CODE),
  trail,
  settings: oldSettings(),
});

/** @param {Line} own */
async function sayUnsent(own) {
  own.isSaying = true;
  await Promise.resolve(); // so that all that one tap sends goes in one request
  while (line === own && own.unsent.length) {
    await ask(own, "say", own.unsent.splice(0).join("\n"), ANSWER_MS);
  }
  own.isSaying = false;
}

/**
 * Makes one request, and takes in its replies. If it fails, the line is lost.
 * @param {Line} own @param {Verb} verb @param {string | null} body @param {number} patienceMs
 */
async function ask(own, verb, body, patienceMs) {
  const deadline = setTimeout(lose, patienceMs, own);
  const headers = { Line: own.name, "Line-Number": String(++own.made[verb]) };
  const replies = await fetch(verb, { method: "POST", headers, body, signal: own.requests.signal })
    .then(repliesIn)
    .catch(() => null);
  clearTimeout(deadline);
  if (!replies) return lose(own);
  for (const reply of replies) {
    try {
      if (line === own) receive(own, reply);
    } catch (error) {
      reportError(error); // a fault in drawing must not stop the listening
    }
  }
}

/**
 * Null for a failure that says nothing.
 * @param {Response} response @returns {Promise<Messages.Reply[] | null>}
 */
async function repliesIn(response) {
  if (response.status === 204) return [];
  if (response.ok || response.status === 403) return [...(await response.json())];
  if (response.status !== 404) return null;
  const text = say(response.headers.has("Link-Renewed") ? "renewed" : "gone");
  return [{ type: "goodbye", why: "closed", text }];
}

/** @param {Line} own @param {Messages.Reply} message */
function receive(own, message) {
  goodbye = message.type === "goodbye" ? message : null;
  if (message.type === "goodbye") return lose(own);
  failures = 0;
  if (message.type === "welcome") takeWelcome(own, message);
  if (message.type === "status") keepTrail(message.trail);
  if (message.type !== "pong") return deliver(message);
  deliverUndrawn();
  own.awaited.shift()?.();
}

/** @param {Line} own @param {Messages.Welcome} welcome */
function takeWelcome(own, welcome) {
  const isNewPerson = welcome.token !== "" && welcome.token !== token;
  [own.name, token, code] = [welcome.line, welcome.token, ""];
  forgetOldTokens(welcome);
  forgetOldSettings();
  otherTabs.postMessage({ isNewPerson, isInView: !document.hidden });
}

/**
 * All tabs are one person. A browser opens only six connections to a host, so a tab that is out of
 * sight leaves the listening to one that is in view.
 * @param {{ isNewPerson: boolean, isInView: boolean }} other
 */
function followOtherTab({ isNewPerson, isInView }) {
  if (isInView && document.hidden && line) {
    hangUp();
    deliver({ type: "lost", why: "closed", text: say("reconnecting") });
  } else if (isNewPerson) connect();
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

/** @param {Line} own */
function probe(own) {
  const deadline = setTimeout(lose, ANSWER_MS, own);
  whenAnswered(() => clearTimeout(deadline));
}

/** @param {Line} own which may have been hung up already */
function lose(own) {
  if (line !== own) return;
  hangUp();
  const why = goodbye?.why ?? "";
  deliver({ type: "lost", why, text: goodbye?.text ?? say("reconnecting") });
  if (why === "refused" || why === "dismissed") {
    // Either may be why it was refused.
    keepTrail([]);
    code = "";
  }
  if (why === "dismissed") return;
  const wait = goodbye ? LONGEST_WAIT_MS : Math.min(100 * 2 ** failures++, LONGEST_WAIT_MS);
  retry = setTimeout(connect, wait);
}

function hangUp() {
  clearTimeout(retry);
  line?.requests.abort();
  // A proxy need not pass on that a request was given up.
  if (line?.name && !goodbye) {
    fetch("bye", { method: "POST", headers: { Line: line.name }, keepalive: true }).catch(() => {});
  }
  line = null;
}
