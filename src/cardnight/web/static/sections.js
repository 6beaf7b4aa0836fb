// A page's sections and their items. The style sheets give each `Style` its look.

import { button, childrenOf, flags, make, set } from "./dom.js";
import { drawField, drawTabs } from "./fields.js";
import { drawBars, drawChart, drawGrid, drawInvitation, drawShare } from "./figures.js";
import { offerButton, take } from "./offers.js";
import { avatarPicture, leftInHand, pilePicture, sign, spread } from "./pictures.js";
import { remark } from "./terms.js";

const MOST_AVATARS = 8;

/**
 * Those that follow each other and have a column stand side by side.
 * @param {Pages.Section[]} sections @param {number[]} widths empty on a narrow screen
 */
export function drawSections(sections, widths) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const section of sections) {
    const { column } = section;
    if (column === undefined || column >= widths.length) {
      blocks.push(drawSection(section));
      continue;
    }
    if (!blocks.at(-1)?.matches(".columns")) {
      const columns = widths.map((width) => set(make("div.column"), { "--width": width }));
      blocks.push(make("div.columns", ...columns));
    }
    blocks[blocks.length - 1].children[column].append(drawSection(section));
  }
  return blocks;
}

/** @param {Pages.Section} section */
function drawSection(section) {
  const { heading, caption, tools = [], tabs, style = "list", items = [], note, offers } = section;
  const { invitation, grid, chart, bars } = section;
  const top = [
    heading && make("h2", heading),
    caption && make("span.caption", caption),
    ...tools.map((field) => drawField(field, field.type === "switch")),
  ];
  const body = [
    tabs && drawTabs(tabs),
    items.length && set(make("div.items", ...items.map(drawItem)), { "data-count": items.length }),
    invitation && drawInvitation(invitation),
    grid && drawGrid(grid),
    chart && drawChart(chart),
    bars && drawBars(bars),
  ];
  const element = make(
    `section.${style}${flags({ bare: !body.some(Boolean) && !heading })}`,
    top.some(Boolean) && make("div.top", ...top),
    ...body,
    note && make("p.aside", note),
    offers && make("div.offers", ...offers.map(offerButton)),
  );
  return set(element, { "data-key": `${style} ${heading}` });
}

/** @param {Pages.Item} item @returns {HTMLElement} */
function drawItem(item) {
  const { title, detail, avatars = [], cards, chips, icon, figure, share, inset } = item;
  const { fields = [], offers, marked, dimmed } = item;
  const opens = offers ? undefined : item.opens;
  const name = opens
    ? set(
        button(".offer.link", () => take(opens), title),
        { "data-offer": opens.label },
      )
    : title;
  // A seat's row is called by the name that its field holds.
  const isTyped = fields.some(({ type, value }) => type === "text" && value === title);
  const words = [
    title && !isTyped && make("h3", name),
    detail && make("p.detail", detail),
    item.remark && remark("p.remark", item.remark),
    share !== undefined && drawShare(share, title),
  ];
  // A name, an avatar or a choice speaks for itself, as does the field that its row is about.
  const controls = fields.map((field) => {
    const plain = ["number", "switch"].includes(field.type) || (!title && fields.length === 1);
    return drawField(field, plain && field.label !== title);
  });
  const element = make(
    `div.item${flags({ marked, dimmed, opens, crowd: avatars.length > 2 })}`,
    icon && make("span.emblem", sign(icon)),
    avatars.length && make("div.faces", ...avatars.slice(0, MOST_AVATARS).map(avatarPicture)),
    chips && pilePicture(chips),
    cards && drawCards(cards, item.raised),
    words.some(Boolean) && make("div.words", ...words),
    item.groups && leftInHand(item.groups),
    figure && remark("b.figure", figure),
    inset && make("div.inset", drawItem(inset)),
    controls.length && make("div.fields", ...controls),
    offers && make("div.offers", ...offers.map(offerButton)),
    opens && sign("forward"),
  );
  return set(element, { role: "group", "aria-label": title, "data-key": item.key ?? title });
}

/** @param {string[]} cards @param {string[]} raised */
function drawCards(cards, raised = []) {
  const element = spread(cards);
  element.classList.toggle("picked", raised.length > 0);
  childrenOf(element).forEach((card, place) => {
    card.classList.toggle("raised", raised.includes(cards[place]));
    set(card, { "--turn": place - (cards.length - 1) / 2 });
  });
  return set(element, { "--count": cards.length });
}
