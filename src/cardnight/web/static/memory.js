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
  arrange: false,
  dimUnplayable: true,
  autoPass: false,
  name: "",
  avatar: null,
  ...stored("localStorage", "settings"),
};

export function changeSettings(changes) {
  store("localStorage", "settings", Object.assign(settings, changes));
}

// A token opens a seat, or in a club stands for a person. A tab's own comes first, so that two
// tabs that took two seats each keep theirs.
const seatKey = () => `seat ${location.pathname}`;
let token = "";

export const seatToken = () =>
  token || stored("sessionStorage", seatKey()) || stored("localStorage", seatKey()) || "";

export function keepSeatToken(kept) {
  const key = seatKey();
  if (kept || stored("localStorage", key) === seatToken()) store("localStorage", key, kept);
  store("sessionStorage", key, kept);
  token = kept;
}

// A person's is also kept apart from the link, which may be renewed while their phone is off.

export const personToken = () => stored("localStorage", "person") || "";

export const keepPersonToken = (kept) => store("localStorage", "person", kept);

export function forgetTokens() {
  keepSeatToken("");
  keepPersonToken("");
  history.replaceState(history.state, "", location.pathname);
}

// A chat app's browser has storage of its own, and "Open in browser" carries only the address.
// So the token is in the address too, after the `#`, which is sent to no server.

export const seatInAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function keepAddress(link, name, seat) {
  const hash = name ? `#${new URLSearchParams({ name, seat })}` : "";
  const address = new URL(`../${link}/${hash}`, location.href).href;
  if (address !== location.href) history.replaceState(history.state, "", address);
}
