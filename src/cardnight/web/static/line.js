// The connection to the host. Whatever breaks it, it comes back by itself.

import { seatToken } from "./memory.js";
import { say, words } from "./words.js";

const QUIET_MS = 5000;
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 3000;
const tab = Math.random().toString(36).slice(2);

let socket = null;
let listener;
let timer;
let failures = 0;
let goodbye = null;
let undrawn = null;

/** `onMessage` gets the host's messages, and `{type: "lost", text}` when the line drops. */
export function openLine(onMessage) {
  listener = onMessage;
  // A phone that wakes may hold a socket that died while it slept.
  const probe = () => {
    if (document.hidden || goodbye?.why === "displaced") return;
    if (socket?.readyState === WebSocket.OPEN) ping();
    else connect();
  };
  document.addEventListener("visibilitychange", probe);
  addEventListener("online", probe);
  addEventListener("pageshow", (event) => event.persisted && probe());
  connect();
}

export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function connect() {
  hangUp();
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => {
    const insisting = !document.hidden;
    send({ type: "hello", tab, language: words.language, token: seatToken(), insisting });
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    goodbye = message.type === "goodbye" ? message : null;
    if (goodbye) return lose();
    failures = 0;
    after(QUIET_MS, ping);
    deliver(message);
  };
  socket.onclose = lose;
  // A weak signal gets longer each time.
  after(ANSWER_MS * Math.min(failures + 1, 3), lose);
}

/** Of scenes that arrive together only the last is drawn, so a slow phone never falls behind. */
function deliver(message) {
  if (message.type === "scene") {
    if (!undrawn) setTimeout(deliverScene);
    undrawn = message;
  } else {
    deliverScene();
    listener(message);
  }
}

function deliverScene() {
  const scene = undrawn;
  undrawn = null;
  if (scene) listener(scene);
}

function ping() {
  send({ type: "ping" });
  after(ANSWER_MS, lose);
}

function lose() {
  hangUp();
  if (goodbye?.why === "displaced") return deliver({ type: "displaced", text: goodbye.text });
  deliver({ type: "lost", text: goodbye?.text ?? say("reconnecting") });
  after(goodbye ? LONGEST_WAIT_MS : Math.min(100 * 2 ** failures, LONGEST_WAIT_MS), connect);
  if (++failures % 4 === 0) explain();
}

/** A socket that fails to open never says why, but a plain request does. */
async function explain() {
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status !== 404 || socket?.readyState === WebSocket.OPEN) return;
  goodbye = { why: "closed", text: say("gone") };
  deliver({ type: "lost", text: goodbye.text });
}

function hangUp() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = null;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
