// It makes a table fit its screen, by measuring: no button is ever shortened or left out of view.

import { isSettling } from "./commands.js";
import { $, all, button, closeSheets, make } from "./dom.js";
import { question } from "./offers.js";

const STEPS = ["compact", "no-portraits", "cramped"];

const looks = document.body.classList;

/** Each step gives up a little more, and is taken only if the last was not enough. */
export function fitTable() {
  looks.remove("terse", ...STEPS);
  $("more").hidden = true;
  // The weakest kinds go first, and a box for a move in advance goes last.
  const lesser = all("#kinds > *, #aids > *");
  for (const each of lesser) each.classList.remove("folded");
  if (looks.contains("paged")) return;
  if (shelfWraps()) looks.add("terse");
  for (const step of STEPS) {
    if (overflows()) looks.add(step);
  }
  for (const each of lesser) {
    if (!(shelfWraps() && overflows())) break;
    each.classList.add("folded");
    $("more").hidden = false;
  }
}

function shelfWraps() {
  const shown = all("#shelf button").filter((each) => each.offsetWidth);
  const lowest = Math.min(...shown.map((each) => each.offsetHeight));
  return $("shelf").offsetHeight > 1.5 * lowest;
}

function overflows() {
  const board = $("shelf").closest(".panel");
  if (board) {
    const isSqueezed = scrolls($("lines")) && $("lines").clientHeight < board.clientHeight / 3;
    return isSqueezed || scrolls(board);
  }
  // By where they are laid out, as a card may be in flight.
  const ends = all("#dock, #dock > *").map((part) => part.offsetTop + part.offsetHeight);
  const room = $("stage").clientHeight - parseFloat(getComputedStyle($("stage")).paddingBottom);
  return Math.max(...ends) > room + 1 || scrolls($("guide"));
}

/** @param {Element} part */
const scrolls = (part) => part.scrollHeight > part.clientHeight + 1;

$("more").onclick = () => {
  const standIns = all("#shelf .folded").map((folded) => {
    const { textContent: label, ariaPressed } = folded;
    const press = () => {
      if (isSettling()) return;
      closeSheets();
      // The table may have moved on since, and given its button another meaning.
      if (folded.isConnected && folded.textContent === label) folded.click();
    };
    return Object.assign(button(".control", press, label), { ariaPressed });
  });
  question($("more").textContent ?? "", "", make("div.stack", ...standIns));
};

addEventListener("resize", fitTable);
