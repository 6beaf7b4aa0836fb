// The lesser buttons of a table: those beside the controls, and those in its menu.

import { $, make, patch } from "./dom.js";
import { offerButton } from "./offers.js";

/** @param {import("./scene.js").Scene} scene */
export function showAids({ aids, menu }) {
  patch($("aids"), ...aids.map(offerButton));
  patch($("menu-offers"), ...menu.map(menuEntry));
  const rules = menu.find(
    ({ command }) => command?.type === "go" && command.route.type === "rules",
  );
  patch($("term-rules"), rules && offerButton(rules));
}

/** Reactions lie open here, so that one takes two taps. @param {Parts.Offer} offer */
function menuEntry(offer) {
  if (offer.choices?.[0].command?.type !== "react") {
    return offerButton({ danger: offer.confirm, ...offer });
  }
  return make("fieldset.choices", make("legend", offer.label), ...offer.choices.map(offerButton));
}

/** Under the board, they would be out of reach. @param {boolean} onBoard */
export function placeAids(onBoard) {
  const [shelf, next] = [$("shelf"), $(onBoard ? "board-status" : "near")];
  if (shelf.nextElementSibling !== next) next.before(shelf);
}
