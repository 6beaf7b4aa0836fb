// Every screen but the card table. A page that changes is patched, so the viewer keeps their place.

import { isBusy, isSettling, settle } from "./commands.js";
import { $, all, button, closeSheets, focusIsLost, make, patch } from "./dom.js";
import { watchEdits } from "./edits.js";
import { drawField, drawTabs, forgetTypos, watchTypos } from "./fields.js";
import { drawShare } from "./figures.js";
import { markBusy, offerButton } from "./offers.js";
import { drawSections } from "./sections.js";
import { sound } from "./sounds.js";
import { showSteps } from "./steps.js";
import { remark } from "./terms.js";
import { hush, tell } from "./toast.js";
import { say } from "./words.js";

const roomy = matchMedia("(min-width: 700px) and (min-height: 501px)");

/** @type {Pages.Page | null} */
let page = null;

/** The table draws a page's scene. @param {Pages.Page | null} next */
export function showPage(next) {
  const before = page;
  page = next;
  const another = page?.name !== before?.name;
  if (another) {
    forgetTypos();
    closeSheets();
    hush();
    // Otherwise what was typed would be kept, in a field of the next page.
    if (!document.activeElement?.closest(".tabs, #stage")) all(":focus")[0]?.blur();
    // However slowly it came, an impatient second tap must not land on it.
    if (isBusy() && !isSettling()) settle();
  }
  draw(another);
  if (another) $("leaf").scrollTop = 0;
}

function draw(another = false) {
  const { tools = [], tabs, scene, steps, fields = [], offers = [], text } = page ?? {};
  const copying = text && button("", () => copy(text), say("copy"));
  const drawnTools = tools.map((tool) =>
    tool.type === "offer" ? offerButton(tool) : drawField(tool, tool.type === "switch"),
  );
  const said = page?.remark && remark("p.remark", page.remark);
  const foot = [
    fields.length && make("div.fields", ...fields.map((field) => drawField(field, !scene))),
    (copying || offers.length) && make("div.offers", copying, ...offers.map(offerButton)),
  ];
  // Round a table, a phone has room for the tools only in its menu.
  const tucked = scene && !roomy.matches;
  const asRows = () => tools.map((it) => (it.type === "offer" ? offerButton(it) : drawField(it)));
  patch($("tools"), ...(tucked ? [] : drawnTools));
  patch($("menu-tools"), ...(tucked ? asRows() : []), scene && tabs && drawTabs(tabs));
  patch($("foot"), ...(scene ? [] : [said, ...foot]));
  patch($("narration"), ...(scene ? [said, page?.detail && make("p", page.detail)] : []));
  patch($("replay-foot"), ...(scene ? foot : []));
  patch($("leaf"), ...(page && !scene ? body(page) : []));
  showSteps(steps, another);
  markBusy();
}

/** @param {Pages.Page} shown */
function body({ detail, progress, tabs, sections = [], columns = [] }) {
  $("page").classList.toggle("broad", columns.length > 0);
  return [
    progress !== undefined && drawShare(progress, say("thinking")),
    detail && make("p.lead", detail),
    tabs && drawTabs(tabs),
    ...drawSections(sections, roomy.matches ? columns : []),
  ];
}

export function focusPage() {
  if (!focusIsLost()) return;
  // On a phone, the keyboard would hide the page.
  const typing = matchMedia("(hover)").matches ? all(".text input", $("page")) : [];
  const empty = typing.find((input) => input instanceof HTMLInputElement && !input.value);
  (empty ?? $("leaf")).focus({ preventScroll: true });
}

/** On plain HTTP there is no `navigator.clipboard`. @param {string} text */
function copy(text) {
  const [pressed] = all(":focus");
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  pressed?.focus();
  tell(say(copied ? "copied" : "notCopied"), { wrong: !copied });
}

// The main button does not go ahead with another number than the one that its page shows.
$("page").addEventListener(
  "click",
  (event) => {
    const [wrong] = all("[aria-invalid=true]", $("page"));
    if (!wrong || !(event.target instanceof Element && event.target.closest(".main"))) return;
    event.stopPropagation();
    wrong.focus();
    sound("error");
  },
  { capture: true },
);

$("page").addEventListener("keydown", ({ key, target, isComposing, repeat }) => {
  if (key !== "Enter" || isComposing || repeat) return;
  if (!(target instanceof HTMLInputElement) && target !== $("leaf")) return;
  all(":focus")[0]?.blur();
  (all("#foot .main")[0] ?? all("#leaf .main")[0])?.click();
});

watchEdits(draw);
watchTypos(draw);
roomy.addEventListener("change", () => draw());
