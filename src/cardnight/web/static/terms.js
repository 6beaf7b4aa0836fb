// The game's terms are underlined wherever the table says them, and a tap gives the meaning.

import { $, make, patch, redraw, sheet } from "./dom.js";
import { spread } from "./pictures.js";

/** @type {RegExp | undefined} */
let pattern;
/** @type {Map<string, Rules.Definition>} */
let byForm = new Map();

/** @param {Rules.Rulebook} rulebook */
export function learnTerms(rulebook) {
  pattern = new RegExp(rulebook.pattern, "gi");
  byForm = new Map(rulebook.glossary.flatMap((term) => term.forms.map((form) => [form, term])));
}

/** `text` as the children of an element. */
export function withTerms(text = "") {
  const parts = [];
  let end = 0;
  for (const { 0: word, 1: form, index } of pattern ? text.matchAll(pattern) : []) {
    const term = make("u.term", word);
    term.onclick = () => explain(byForm.get(form.toLowerCase()));
    parts.push(text.slice(end, index), term);
    end = index + word.length;
  }
  return [...parts, text.slice(end)].filter(Boolean);
}

/** @param {Element} element @param {string} [text] */
export function showWithTerms(element, text) {
  redraw(element, [text, pattern?.source], () => withTerms(text));
}

/** @param {string} selector @param {Parts.Remark} said */
export const remark = (selector, { text, tone = "plain" }) => make(`${selector}.${tone}`, text);

/** @param {string} selector @param {Parts.Remark} said */
export const remarkWithTerms = (selector, { text, tone = "plain" }) =>
  make(`${selector}.${tone}`, ...withTerms(text));

/** @param {Rules.Definition | undefined} term */
function explain(term) {
  if (!term) return;
  $("term-title").textContent = term.forms[0];
  patch($("meaning"), term.cards.length && spread(term.cards), make("p", term.text));
  sheet("term").showModal();
}
