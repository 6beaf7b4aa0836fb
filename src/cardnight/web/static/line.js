// The connection to the host. Whatever breaks it, it comes back by itself.

import { personToken, seatToken } from "./memory.js";
import { say, words } from "./words.js";

const QUIET_MS = 5000;
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 3000;
const tab = Math.random().toString(36).slice(2);

let socket = null;
let listener;
let timer;
let failures = 0;
let reached = 0; // how often the host has answered a plain request since a socket last worked
let attended = true; // somebody has shown themselves since the host was last heard
let goodbye = null;
let undrawn = null;
let trail = []; // the pages that lie open

const isSentAway = () => ["displaced", "dismissed"].includes(goodbye?.why);

/** `onMessage` gets the host's messages, and `lost`, `displaced` or `dismissed` of the line. */
export function openLine(onMessage) {
  listener = onMessage;
  // A phone that wakes may hold a socket that died while it slept.
  const probe = () => {
    if (document.hidden || isSentAway()) return;
    if (socket?.readyState === WebSocket.OPEN) ping();
    else connect();
  };
  for (const sign of ["visibilitychange", "pointerdown", "keydown"]) {
    document.addEventListener(sign, () => (attended = true), { capture: true });
  }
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
    // A phone that lies lit on the table while its Wi-Fi blinks must not dismiss its stand-in.
    const insisting = attended && !document.hidden;
    const { edition, language } = words;
    const token = seatToken() || personToken();
    send({ type: "hello", tab, edition, language, token, insisting, trail });
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    goodbye = message.type === "goodbye" ? message : null;
    reached = 0;
    if (goodbye) return lose();
    [failures, attended] = [0, false];
    if (message.type === "bookmark") ({ trail } = message);
    after(QUIET_MS, ping);
    deliver(message);
  };
  socket.onclose = lose;
  // A weak signal gets longer each time.
  after(ANSWER_MS * Math.min(failures + 1, 3), lose);
}

/** Of scenes and pages that arrive together only the last is drawn, so no phone falls behind. */
function deliver(message) {
  if (["scene", "page"].includes(message.type)) {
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
  if (isSentAway()) return deliver({ type: goodbye.why, text: goodbye.text });
  const [closed, refused] = [goodbye?.why === "closed", goodbye?.why === "refused"];
  if (refused) trail = []; // one of them may be why
  // Once may be a host that came back just after the socket failed.
  const blocked = reached > 1;
  const text = goodbye?.text ?? say("reconnecting");
  deliver({ type: "lost", text, closed, blocked, refused });
  after(goodbye ? LONGEST_WAIT_MS : Math.min(100 * 2 ** failures, LONGEST_WAIT_MS), connect);
  if (++failures > 1) explain();
}

/** A socket that fails to open never says why, but a plain request does. */
async function explain() {
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (socket?.readyState === WebSocket.OPEN) return;
  reached = response?.ok ? reached + 1 : 0;
  if (response?.status !== 404) return;
  goodbye = { why: "closed", text: say("gone") };
  deliver({ type: "lost", text: goodbye.text, closed: true });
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
