// What must reach the viewer on any screen: a call to their table, and a request to answer.

import { settle } from "./commands.js";
import { $, all, closeSheets, make, redraw } from "./dom.js";
import { offerButton, take } from "./offers.js";
import { buzz, sound } from "./sounds.js";

// A request comes unasked, perhaps under a finger that was meant for something else.
const UNREADY_MS = 700;

/** @type {Partial<Messages.Status>} */
let status = {};
let ends = 0; // when the time of the call runs out, in seconds
let timer = 0;
let heard = ""; // the reason of the last call, which is a new one after its warning
let asked = "";

const seconds = () => performance.now() / 1000;

/** @param {Partial<Messages.Status>} latest */
export function showCalls(latest) {
  if (latest !== status) ends = seconds() + ((latest.call ?? latest.call_here)?.clock?.left ?? 0);
  status = latest;
  showRequest(status.requests?.[0]);
  showCall();
}

/** A sheet makes all else inert, so while one is open the messages lie in it. */
function showCall() {
  const [sheet] = all("dialog[open]");
  const [call, messages] = [$("call"), $("messages")];
  const offer = status.call ?? (sheet && sheet.id !== "coach" ? status.call_here : null);
  if (messages.parentElement !== (sheet ?? document.body)) {
    (sheet ?? document.body).append(messages);
    if (sheet) messages.prepend(call);
    else $("tools").before(call);
  }
  call.hidden = !offer;
  const reason = offer?.label ?? "";
  $("call-text").textContent = reason;
  call.onclick = () => {
    if (status.call) return take(status.call);
    closeSheets();
    settle();
  };
  const isLow = countDown(offer?.clock);
  const news = status.call ? `${reason} ${isLow}` : "";
  if (news && news !== heard) {
    ring();
    $("announcer").textContent = `${reason} ${offer?.clock ? $("call-clock").textContent : ""}`;
  }
  heard = news;
}

/** Returns whether the time is nearly up. @param {Parts.Clock | null} [clock] */
function countDown(clock) {
  clearTimeout(timer);
  const left = clock && !clock.paused ? Math.max(ends - seconds(), 0) : (clock?.left ?? 0);
  const whole = Math.ceil(left);
  const isLow = Boolean(clock && !clock.paused && left <= (clock.warning ?? 0));
  $("call-clock").hidden = !clock;
  $("call-clock").textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  $("call-clock").className = clock?.paused ? "paused" : isLow ? "low" : "";
  if (left && !clock?.paused) timer = setTimeout(showCall, (left % 1) * 1000 + 10);
  return isLow;
}

/** @param {Parts.Offer} [request] */
function showRequest(request) {
  const panel = $("request");
  panel.hidden = !request;
  redraw(panel, request, () => [
    make("p", make("b", request?.label), " ", request?.detail),
    make("div.row", ...(request?.choices ?? []).map(offerButton)),
  ]);
  const key = JSON.stringify(request?.choices?.[0].command) ?? "";
  if (key && key !== asked) {
    ring();
    panel.classList.add("unready");
    setTimeout(() => panel.classList.remove("unready"), UNREADY_MS);
  }
  asked = key;
}

function ring() {
  sound("turn");
  buzz();
}

const sheets = new MutationObserver(showCall);
for (const sheet of all("dialog")) sheets.observe(sheet, { attributeFilter: ["open"] });
