// Every screen that is a list of things with buttons: the lobby, standings, settings, a review.

import { $, button, focusIsLost, make, redrawEach } from "./dom.js";
import { drawChart, drawGrid, drawProgress } from "./figures.js";
import { send } from "./line.js";
import { offerButton, take } from "./offers.js";
import { avatarPicture, cardPicture } from "./pictures.js";
import { buzz, sound } from "./sounds.js";
import { remark } from "./table.js";
import { tell } from "./toast.js";
import { say } from "./words.js";

const MOST_AVATARS = 8;
const FEW_LETTERS = 24; // choices that are this short together lie side by side

let page = null;

/** With null, there is none. A page that holds a scene has only its bar drawn here. */
export function showPage(next) {
  const before = page;
  page = next;
  $("back").hidden = !page?.back;
  $("alert").hidden = !page?.alert;
  if (!page) return;
  $("alert-text").textContent = page.alert?.text;
  if (page.alert && !before?.alert) {
    sound("turn");
    buzz();
  }
  if (page.scene) return;

  const buttons = () => [...$("page").querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  redrawEach($("leaf"), blocksOf(page), drawBlock);
  const { text, offers = [] } = page;
  const actions = text ? [{ text }, ...offers] : offers;
  const ranked = actions.map((action, place) => [action, place === actions.length - 1]);
  redrawEach($("page-actions"), ranked, drawAction);
  if (page.name !== before?.name) $("leaf").scrollTop = 0;
  else if (focusIsLost()) buttons()[focused]?.focus({ preventScroll: true });
}

function blocksOf({ detail, progress, sections = [] }) {
  const blocks = sections.flatMap(({ heading, items = [], note, grid, chart, abreast }) => [
    ["h2", heading],
    ["grid", grid],
    ["chart", chart],
    ...(abreast ? [["abreast", items]] : items.map((item) => ["item", item])),
    ["p.aside", note],
  ]);
  const above = [["progress", progress === undefined ? null : { progress }], ["p.lead", detail]];
  return [...above, ...blocks].filter(([_kind, content]) => content);
}

const DRAWN = {
  item: drawItem,
  abreast: (items) => make("div.abreast", ...items.map(drawItem)),
  grid: drawGrid,
  chart: drawChart,
  progress: drawProgress,
};

const drawBlock = ([kind, content]) => DRAWN[kind]?.(content) ?? make(kind, content);

function drawItem({ title, detail, avatars = [], cards = [], raised, figure, offers = [], marked }) {
  const faces = avatars.slice(0, MOST_AVATARS).map(avatarPicture);
  const item = make(
    `div.item.${marked ? "marked" : ""}.${faces.length > 1 ? "crowd" : ""}`,
    faces.length && make("div.faces", ...faces),
    make("p", make("b", title), detail && make("span.muted", detail)),
    cards.length && drawCards(cards, raised),
    figure && remark("b.figure", figure),
    offers.length && make("div.choices", ...offers.map((offer) => drawOffer(offer, title))),
  );
  item.setAttribute("role", "group");
  item.setAttribute("aria-label", title);
  return item;
}

function drawCards(cards, raised = []) {
  const spread = make(`div.spread.${raised.length ? "picked" : ""}`, ...cards.map(cardPicture));
  cards.forEach((card, n) => spread.children[n].classList.toggle("raised", raised.includes(card)));
  spread.style.setProperty("--count", cards.length);
  return spread;
}

function drawOffer(offer, title) {
  const { choices = [] } = offer;
  if (!choices.some(({ chosen }) => chosen)) return offerButton(offer);
  const few = choices.map(({ label }) => label).join("").length <= FEW_LETTERS;
  if (!few || choices.length > 4) {
    return offerButton({ ...offer, about: title });
  }
  return make("div.segments", ...choices.map((choice) => offerButton(choice)));
}

function drawAction([action, main]) {
  const look = main ? ".primary" : "";
  return action.text ? button(look, say("copy"), () => copy(action.text)) : offerButton(action, look);
}

/** On plain HTTP there is no `navigator.clipboard`. */
function copy(text) {
  const pressed = document.activeElement;
  const field = Object.assign(make("textarea.unseen"), { value: text, readOnly: true });
  $("page").append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  pressed.focus();
  tell(say(copied ? "copied" : "notCopied"), { wrong: !copied });
}

export const goBack = () => page?.back && take(page.back);

/** The phone's own Back then closes the page or the lesson, and does not leave the club. */
export function keepWayBack() {
  if (!$("back").hidden && !history.state) history.pushState("page", "");
}

// With no page, the button is a lesson's.
const wayBack = () => page?.back ?? { command: { type: "back" } };

$("back").onclick = () => take(wayBack());
$("alert").onclick = () => take({ command: { type: "back", to_table: true } });
addEventListener("popstate", () => $("back").hidden || send(wayBack().command));
