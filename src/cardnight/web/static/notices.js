// Things that the host says once: to a table, or to this viewer. They lie at the top of the screen.

import { $ } from "./dom.js";
import { store, stored } from "./memory.js";
import { buzz, sound } from "./sounds.js";

const SHOWN_MS = 10000;
const UNREAD_MS = 3000;

/** @type {number} The last of the viewer's own that was shown, before a reload too. */
let told = stored("localStorage", "told") ?? 0;
/** @type {{ table: number, told: number } | undefined} */
let atTable;
let timer = 0;
let shownAt = 0;

/** @param {Messages.Status} status */
export function showOwnNotices({ notices }) {
  const fresh = notices.filter(({ number }) => number > told);
  if (!fresh.length) return;
  told = fresh[fresh.length - 1].number;
  store("localStorage", "told", told);
  show(fresh);
}

/** Those from before the viewer came are old news. @param {Parts.Scene} scene @param {number} table */
export function showTableNotices({ notices = [] }, table) {
  const seen = atTable?.table === table ? atTable.told : Infinity;
  atTable = { table, told: notices.at(-1)?.number ?? 0 };
  show(notices.filter(({ number }) => number > seen));
}

/** @param {Parts.Notice[]} notices */
function show(notices) {
  const loud = notices.findLast((notice) => notice.sound)?.sound;
  if (notices.length) showNotice(notices.map(({ text }) => text).join(" "), loud);
}

/**
 * It outlasts the moves that follow, unless it is tapped away. What has only just come stays too.
 * @param {string} text @param {Parts.Notice["sound"]} [loud]
 */
export function showNotice(text, loud) {
  const unread = performance.now() < shownAt + UNREAD_MS ? $("notice").textContent : "";
  $("notice").textContent = unread?.includes(text) ? unread : `${unread} ${text}`.trim();
  if (!unread) shownAt = performance.now();
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
  if (!loud) return;
  sound(loud);
  buzz();
}

function dismiss() {
  $("notice").textContent = "";
}

$("notice").onclick = dismiss;
