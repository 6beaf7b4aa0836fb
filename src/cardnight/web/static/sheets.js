// The log, and what all the sheets have in common.

import { $, all, button, closeSheets, make, patch, redraw, sheet } from "./dom.js";
import { say } from "./words.js";

const RECENT_LINES = 6;

/** @param {string[]} lines */
const items = (lines) => lines.map((line) => make("li", line));

/** @param {import("./scene.js").Scene} scene */
export function showLog({ log, watchers }) {
  const lines = log.length ? log : [say("emptyLog")];
  for (const list of all(".log")) patch(list, ...items(lines));
  redraw($("recent"), log, () => items(log.slice(-RECENT_LINES)));
  for (const line of all(".watchers")) line.textContent = watchers;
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
    closeSheets();
    dialog.showModal();
    all(".scroll", dialog)[0].scrollTop = 0;
  };
}
