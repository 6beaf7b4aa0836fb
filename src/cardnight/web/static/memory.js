// What this browser remembers. A private window may refuse storage; then it lasts until a reload.

function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function store(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export const settings = {
  language: "",
  sound: true,
  vibration: true,
  fourColour: false,
  bySuit: false,
  name: "",
  avatar: null,
  ...stored("localStorage", "settings"),
};

export function changeSettings(changes) {
  store("localStorage", "settings", Object.assign(settings, changes));
}

// A tab's own token comes first, so that two tabs that took two seats each keep theirs.
const SEAT = `seat ${location.pathname}`;
let token = "";

export const seatToken = () =>
  token || stored("sessionStorage", SEAT) || stored("localStorage", SEAT) || "";

export function keepSeatToken(kept) {
  if (kept || stored("localStorage", SEAT) === seatToken()) store("localStorage", SEAT, kept);
  store("sessionStorage", SEAT, kept);
  token = kept;
}
