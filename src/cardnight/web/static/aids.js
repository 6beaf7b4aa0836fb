// The lesser buttons of a table: those beside the controls, and those in its menu.

import { $, make, redraw, redrawEach } from "./dom.js";
import { offerButton } from "./offers.js";

export function showAids({ aids, menu }) {
  redrawEach($("aids"), aids, (aid) => offerButton(aid));
  redraw($("menu-offers"), menu, () => menu.map(menuEntry));
}

/** Choices lie open here, so that a reaction takes two taps. */
function menuEntry(offer) {
  if (!offer.choices) return offerButton(offer, offer.confirm ? ".danger" : "");
  const choices = offer.choices.map((choice) => offerButton(choice));
  return make("fieldset", make("legend", offer.label), ...choices);
}

/** They follow the eye: under the board, they would be out of reach. */
export function placeAids(onBoard) {
  const [shelf, next] = [$("shelf"), $(onBoard ? "board-status" : "near")];
  if (shelf.nextElementSibling !== next) next.before(shelf);
}
