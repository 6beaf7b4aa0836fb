// The desktop's art, fetched once.

import { make } from "./dom.js";
import { settings } from "./memory.js";
import { words } from "./words.js";

const addresses = new Map();

export async function loadPictures() {
  const response = await fetch(settings.fourColour ? "art-four-colour.json" : "art.json");
  for (const [name, svg] of Object.entries(await response.json())) {
    if (addresses.has(name)) URL.revokeObjectURL(addresses.get(name));
    addresses.set(name, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  for (const image of document.querySelectorAll("img[data-picture]")) {
    image.src = addresses.get(image.dataset.picture);
  }
}

export function picture(name, className = "", alt = "") {
  const image = make(`img.${className}`);
  image.dataset.picture = name;
  return Object.assign(image, { src: addresses.get(name), alt, draggable: false });
}

export const cardPicture = (card) => picture(card, "card", words.cards[card]);

export const avatarPicture = (avatar) => picture(`avatar-${avatar}`, "avatar");
