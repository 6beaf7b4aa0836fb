// The log, and what all the sheets have in common.

import { $, all, button, make, redraw, sheet } from "./dom.js";
import { say } from "./words.js";

const RECENT_LINES = 6;
const NEAR_END_PX = 40;

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => make("li", line));

/** @param {import("./scene.js").Scene} scene */
export function showLog({ log, watchers }) {
  const lines = log.length ? log : [say("emptyLog")];
  for (const list of all(".log")) {
    const { scrollHeight, scrollTop, clientHeight } = scrollerOf(list);
    if ([...list.children].some((item, place) => item.textContent !== lines[place])) {
      list.replaceChildren();
    }
    list.append(...items(lines.slice(list.children.length)));
    // Somebody who has scrolled back is reading.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) scrollToEnd(list);
  }
  redraw($("recent"), log, () => items(log.slice(-RECENT_LINES)));
  for (const line of all(".watchers")) line.textContent = watchers;
}

/** @param {Element} list */
const scrollerOf = (list) => list.closest(".scroll") ?? list;

/** @param {Element} list */
function scrollToEnd(list) {
  scrollerOf(list).scrollTop = scrollerOf(list).scrollHeight;
}

for (const { id } of all("dialog")) {
  const dialog = sheet(id);
  const close = button(".icon.close", () => dialog.close());
  close.dataset.label = "close";
  dialog.firstElementChild?.after(close);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

for (const opener of all("[data-opens]")) {
  opener.onclick = () => {
    const dialog = sheet(opener.dataset.opens ?? "");
    opener.closest("dialog")?.close();
    dialog.showModal();
    all(".log", dialog).forEach(scrollToEnd);
  };
}
