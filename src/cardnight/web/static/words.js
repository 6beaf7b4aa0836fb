// The page's own labels come from the host, like every other word that it shows.

import { settings } from "./memory.js";

export let words;

export async function loadWords() {
  const languages = settings.language || navigator.languages.join(",");
  words = await (await fetch(`words.json?${new URLSearchParams({ languages })}`)).json();
  document.documentElement.lang = words.language.replace("_", "-");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
    if (element.matches(".icon")) element.title = say(element.dataset.label);
  }
}

export const say = (phrase, facts = {}) =>
  words.phrases[phrase].replace(/{(\w+)}/g, (_, name) => facts[name]);
