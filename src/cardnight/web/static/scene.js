// The host leaves out whatever is at its default.

const EMPTY = {
  clockwise: true,
  pots: [],
  outcome: [],
  offers: [],
  aids: [],
  menu: [],
  watchers: "",
  log: [],
  cues: [],
  notices: [],
};

export const filledIn = (scene) => ({ ...EMPTY, ...scene });

/** As of a replay. The page's buttons step through it, and may be tapped as fast as one likes. */
export const sceneOnPage = ({ scene, name, detail, offers = [] }) => ({
  ...filledIn(scene),
  place: name,
  narration: detail,
  offers: offers.map((offer) => ({ ...offer, repeatable: true })),
});

export const maySit = ({ offers = [] }) => offers.some((offer) => offer.opens === "join");
