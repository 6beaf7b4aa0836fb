// The desktop's art, fetched once.

import { all, drawing, make, set } from "./dom.js";
import { say, words } from "./words.js";

/** @type {Map<string | undefined, string>} */
const addresses = new Map();

/** @param {boolean} fourColour */
export async function loadPictures(fourColour) {
  const response = await fetch(fourColour ? "art-four-colour.json" : "art.json");
  for (const [name, svg] of Object.entries(await response.json())) {
    URL.revokeObjectURL(addresses.get(name) ?? "");
    addresses.set(name, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  for (const image of all("img[data-picture]")) {
    set(image, { src: addresses.get(image.dataset.picture) });
  }
}

/** @param {string} name */
export function picture(name, className = "", alt = "") {
  const src = addresses.get(name);
  return set(make(`img.${className}`), { "data-picture": name, src, alt, draggable: false });
}

/** @param {string} card */
export const cardPicture = (card) => picture(card, "card", words.cards[card]);

/** Cards side by side, each a little over the last. @param {string[]} cards */
export const spread = (cards) => make("span.spread", ...cards.map(cardPicture));

/** A hand, split into plays. @param {string[][]} groups */
export const leftInHand = (groups) =>
  make("span.groups.left", make("span", say("leftInHand")), ...groups.map(spread));

/** @param {number} avatar */
export const avatarPicture = (avatar) => picture(`avatar-${avatar}`, "avatar");

/** The stack that stands for so many. @param {number} chips */
export function pilePicture(chips) {
  const pile = words.piles.findLast((least) => least <= chips);
  return pile && picture(`pile-${pile}`, "pile");
}

/** @param {string} name */
export const sign = (name) => set(drawing("0 0 24 24", words.signs[name]), { class: "sign" });
