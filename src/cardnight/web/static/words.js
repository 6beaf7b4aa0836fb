// The page's own labels come from the host, like every other word that it shows.

import { all } from "./dom.js";

/** @type {Phrases.Phrasebook & { preferred: string }} `preferred` is the browser's language. */
export let words;

/** @param {string} [language] without it, the browser's */
export async function loadWords(language) {
  const languages = language ?? navigator.languages.join(",");
  const book = await (await fetch(`words.json?${new URLSearchParams({ languages })}`)).json();
  words = { ...book, preferred: words?.preferred ?? book.language };
  document.documentElement.lang = words.language.replace("_", "-");
  for (const element of all("[data-text]")) {
    element.textContent = say(/** @type {Phrase} */ (element.dataset.text));
  }
  for (const element of all("[data-label]")) {
    const label = say(/** @type {Phrase} */ (element.dataset.label));
    element.setAttribute("aria-label", label);
    if (element.matches(".icon")) element.title = label;
  }
}

/** @param {Phrase} phrase @param {Record<string, string>} facts */
export const say = (phrase, facts = {}) =>
  words.phrases[phrase].replace(/{(\w+)}/g, (_, name) => facts[name]);

/** @param {number} amount */
export const digits = (amount) => amount.toLocaleString("en");

/** NaN unless it is a number. Wide digits and commas are fine. @param {string} typed */
export const readNumber = (typed) => Number(typed.normalize("NFKC").replace(/[\s,]/g, "") || NaN);
