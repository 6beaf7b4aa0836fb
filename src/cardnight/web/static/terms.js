// The game's terms are underlined wherever the table says them, and a tap gives the meaning.

import { $, make, redraw } from "./dom.js";
import { cardPicture } from "./pictures.js";

let pattern = null;
let byForm = new Map();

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

export function showWithTerms(element, text) {
  redraw(element, [text, pattern?.source], () => withTerms(text));
}

function explain({ forms, text, cards }) {
  $("term-title").textContent = forms[0];
  const example = cards.length ? [make("div.spread", ...cards.map(cardPicture))] : [];
  $("meaning").replaceChildren(...example, make("p", text));
  $("term").showModal();
}
