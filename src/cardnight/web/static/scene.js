// The host leaves out whatever is at its default.

const EMPTY = {
  clockwise: true,
  pots: [],
  outcome: [],
  offers: [],
  watchers: "",
  log: [],
  cues: [],
  notices: [],
};

export const filledIn = (scene) => ({ ...EMPTY, ...scene });

export const maySit = (scene) => scene.offers.some((offer) => offer.opens === "join");
