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
  autoPass: false,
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

// A chat app's browser has storage of its own, and "Open in browser" carries only the address.
// So the seat is in the address too, after the `#`, which is sent to no server.

export const seatInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function keepSeatInAddress(name) {
  const hash = name ? `#${new URLSearchParams({ name, seat: seatToken() })}` : "";
  if (hash !== location.hash) history.replaceState(null, "", location.pathname + hash);
}
