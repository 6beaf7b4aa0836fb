// The controls of a page that hold a value.

import { settle } from "./commands.js";
import { button, closeSheets, flags, make, set } from "./dom.js";
import { currentValue, edit } from "./edits.js";
import { question } from "./offers.js";
import { avatarPicture, sign } from "./pictures.js";
import { digits, readNumber, say } from "./words.js";

const TYPING_MS = 400;

/** @type {Map<string, string>} What has been typed into a number's field that it cannot hold. */
const typos = new Map();
/** @type {() => void} */
let onTypo;

/** @param {() => void} listener */
export function watchTypos(listener) {
  onTypo = listener;
}

export const forgetTypos = () => typos.clear();

/** @param {Fields.Field} field @param {boolean} labelled false where its row already says it */
export function drawField(field, labelled = true) {
  const { key, type, label, note, disabled } = field;
  const problem = field.type === "number" && typos.has(key) ? bounds(field) : field.problem;
  const control = drawControl(field);
  const wide = type === "text" || control.matches(".segments, .avatars, .sliding");
  const caption = make(labelled ? "label" : "label.unseen", label, note && make("small", note));
  const element = make(
    `fieldset.field.${type}${flags({ wide, labelled, invalid: problem })}`,
    set(caption, { for: idOf(field) }),
    control,
    problem && set(make("p.problem", problem), { role: "alert" }),
  );
  return set(Object.assign(element, { disabled }), { "data-key": key, "data-field": label });
}

/** @param {{ key: string }} field */
const idOf = ({ key }) => `field-${key}`;

/** @param {Fields.Number} field */
const bounds = ({ least, most }) => say("bounds", { least: digits(least), most: digits(most) });

/** @param {Fields.Field} field */
function drawControl(field) {
  switch (field.type) {
    case "text":
      return textBox(field);
    case "number":
      return field.slider ? slider(field) : numberBox(field);
    case "choice":
      return field.spread ? options(field) : dropDown(field);
    case "switch": {
      const on = currentValue(field);
      const toggle = button(".control.toggle", () => tapped(field, !on));
      return set(toggle, { id: idOf(field), role: "switch", "aria-checked": on });
    }
  }
}

/** @param {Fields.Field} field @param {boolean | string} value */
function tapped({ key }, value) {
  edit(key, value);
  settle();
}

/** @param {Event} event */
const inputOf = ({ target }) => /** @type {HTMLInputElement} */ (target);

/** @param {Fields.Text} field */
function textBox(field) {
  const { key, longest, placeholder } = field;
  /** `maxlength` would count an emoji as two. @param {Event} event */
  const typed = (event) => {
    const input = inputOf(event);
    const value = [...input.value].slice(0, longest).join("");
    const composing = event instanceof InputEvent && event.isComposing;
    if (value !== input.value && !composing) input.value = value;
    if (value !== currentValue(field)) edit(key, value, event.type === "input" ? TYPING_MS : 0);
  };
  const attributes = { id: idOf(field), placeholder, autocomplete: "off", enterkeyhint: "done" };
  const value = currentValue(field);
  const input = set(make(field.long ? "input.long" : "input"), attributes);
  return Object.assign(input, { value, oninput: typed, onblur: typed });
}

/** @param {Fields.Number} field */
function numberBox(field) {
  const { key, least, most } = field;
  const value = currentValue(field);
  /** @param {Event} event */
  const oninput = (event) => {
    const typed = inputOf(event).value;
    const number = readNumber(typed);
    if (Number.isInteger(number) && least <= number && number <= most) {
      typos.delete(key);
      edit(key, number, TYPING_MS);
    } else {
      typos.set(key, typed);
      onTypo();
    }
  };
  const input = set(make("input"), {
    id: idOf(field),
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 20,
    "aria-invalid": typos.has(key),
    "--digits": digits(most).length,
  });
  return Object.assign(input, { value: typos.get(key) ?? digits(value), oninput });
}

/** @param {Pick<Fields.Number, "key" | "value" | "least" | "most">} field */
export function rangeInput(field) {
  const { key, least, most } = field;
  const value = currentValue(field);
  const filled = `${(100 * (value - least)) / (most - least || 1)}%`;
  const attributes = { id: idOf(field), type: "range", min: least, max: most, "--filled": filled };
  const oninput = (/** @type {Event} */ event) => edit(key, inputOf(event).valueAsNumber);
  return Object.assign(set(make("input"), attributes), { value, oninput });
}

/** @param {Fields.Number} field */
const slider = (field) =>
  make("div.sliding", rangeInput(field), make("b", digits(currentValue(field))));

/** @param {Fields.Option} option */
const optionFace = ({ label, avatar, colour, marked }) => [
  avatar !== undefined && avatarPicture(avatar),
  colour && set(make("i.swatch"), { "--colour": colour }),
  make(avatar === undefined ? "span" : "span.unseen", label),
  marked && make("i.changed"),
];

/** All in view at once. @param {Fields.Choice} field */
function options(field, layout = "segments") {
  const chosen = currentValue(field);
  const buttons = field.options.map((option) => {
    const choose = () => {
      closeSheets();
      tapped(field, option.value);
    };
    const element = button(".control", choose, ...optionFace(option));
    return set(element, { "aria-pressed": option.value === chosen, "data-key": option.value });
  });
  const pictured = field.options.every(({ avatar }) => avatar !== undefined);
  const group = make(`div.${pictured ? "avatars" : layout}`, ...buttons);
  return set(group, { role: "group", "aria-label": field.label, "data-count": buttons.length });
}

/** Its options come up in a sheet. @param {Fields.Choice} field */
function dropDown(field) {
  const chosen = field.options.find(({ value }) => value === currentValue(field));
  const open = () => question(field.label, field.note, make("div.field", options(field, "stack")));
  const element = button(
    ".control.drop",
    open,
    ...(chosen ? optionFace(chosen) : []),
    sign("down"),
  );
  const name = `${field.label}: ${chosen?.label ?? ""}`;
  return set(element, { id: idOf(field), "aria-haspopup": "dialog", "aria-label": name });
}

/** @param {Fields.Choice} field */
export function drawTabs(field) {
  const tabs = drawField({ ...field, spread: true }, false);
  tabs.classList.add("tabs");
  return tabs;
}
