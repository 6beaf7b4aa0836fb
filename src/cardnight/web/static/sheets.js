// The log, the rules and the settings.

import { $, button, make, redraw } from "./dom.js";
import { connect } from "./line.js";
import { changeSettings, settings } from "./memory.js";
import { cardPicture, loadPictures } from "./pictures.js";
import { learnTerms } from "./terms.js";
import { loadWords, say, words } from "./words.js";

const RECENT_LINES = 6;
const NEAR_END_PX = 40;

let onSettings;

export function watchSettings(listener) {
  onSettings = listener;
}

export function showLog({ log, watchers }) {
  const items = (texts) => texts.map((line) => make("li", line));
  const lines = log.length ? log : [say("emptyLog")];
  for (const list of document.querySelectorAll(".log")) {
    const { scrollHeight, scrollTop, clientHeight } = scrollerOf(list);
    if ([...list.children].some((item, place) => item.textContent !== lines[place])) {
      list.replaceChildren();
    }
    list.append(...items(lines.slice(list.children.length)));
    // Somebody who has scrolled back is reading.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) scrollToEnd(list);
  }
  redraw($("recent"), log, () => items(log.slice(-RECENT_LINES)));
  for (const line of document.querySelectorAll(".watchers")) line.textContent = watchers;
}

const scrollerOf = (list) => list.closest(".scroll") ?? list;

function scrollToEnd(list) {
  scrollerOf(list).scrollTop = scrollerOf(list).scrollHeight;
}

export function showRules({ title, rulebook }) {
  const { topics, examples_heading: heading, examples } = rulebook;
  learnTerms(rulebook);
  $("rules-title").textContent = title;
  const example = ({ name, cards, note }) =>
    make(
      "li",
      make("div.spread", ...cards.map(cardPicture)),
      make("p", make("b", name), make("span.muted", note)),
    );
  $("rulebook").replaceChildren(
    ...topics.flatMap((topic) => [make("h3", topic.heading), make("p", topic.text)]),
    make("h3", heading),
    make("ul", ...examples.map(example)),
  );
}

export function showSettings(scene) {
  for (const name of ["autoPass", "dimUnplayable"]) {
    switchNamed(name).parentElement.hidden = Boolean(scene.chips);
  }
  $("arrange").hidden = !(scene.hand?.groups && scene.controls.picking);
  $("arrange").setAttribute("aria-pressed", settings.arrange);
  redraw($("languages"), null, () =>
    Object.entries(words.languages).map(([language, name]) => {
      const choice = button("", name, () => speak(language));
      choice.setAttribute("aria-pressed", language === words.language);
      return choice;
    }),
  );
}

async function speak(language) {
  changeSettings({ language });
  await loadWords();
  connect();
}

const switchNamed = (name) => $("settings").querySelector(`[name="${name}"]`);

switchNamed("vibration").parentElement.hidden = !navigator.vibrate;

for (const input of $("settings").querySelectorAll("input")) {
  input.checked = settings[input.name];
  input.onchange = async () => {
    changeSettings({ [input.name]: input.checked });
    if (input.name === "bySuit") changeSettings({ arrange: false });
    if (input.name === "fourColour") await loadPictures();
    onSettings();
  };
}

$("arrange").onclick = () => {
  changeSettings({ arrange: !settings.arrange });
  onSettings();
};

for (const dialog of document.querySelectorAll("dialog")) {
  const close = button(".icon.close", "", () => dialog.close());
  close.dataset.label = "close";
  dialog.firstElementChild.after(close);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => {
    const dialog = $(opener.dataset.opens);
    opener.closest("dialog")?.close();
    dialog.showModal();
    dialog.querySelectorAll(".log").forEach(scrollToEnd);
  };
}
