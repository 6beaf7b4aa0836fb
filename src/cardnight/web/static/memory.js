// What this browser remembers. A private window may refuse storage; then it lasts until a reload.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @param {Place} place @param {string} key @returns {any} */
export function stored(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** With null, it is removed. @param {Place} place @param {string} key @param {unknown} value */
export function store(place, key, value) {
  try {
    if (value === null) window[place].removeItem(key);
    else window[place].setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

// A browser has one token, which stands for a person. Version 1.0 also kept one for each link.
// That may be another person's than the club knows, so it is used for as long as it works.

const SEAT = `seat ${location.pathname}`;
let welcomed = "";

/** @returns {string} */
const seatToken = () => stored("sessionStorage", SEAT) || stored("localStorage", SEAT) || "";

/** @returns {string} */
const personToken = () => stored("localStorage", "person") || "";

export const token = () => seatToken() || personToken() || welcomed;

function forgetSeatToken() {
  store("sessionStorage", SEAT, null);
  store("localStorage", SEAT, null);
}

/**
 * Returns false, and keeps nothing, if the host did not know the link's token and the person's is
 * still to be tried.
 * @param {string} given @param {boolean} paired whether the page came with a code
 */
export function keepToken(given, paired) {
  const [seat, person] = [seatToken(), personToken()];
  if (seat && person && seat !== person && !paired) {
    if (seat !== given) forgetSeatToken();
    return seat === given;
  }
  forgetSeatToken();
  store("localStorage", "person", given);
  welcomed = given;
  return true;
}

export function forgetToken() {
  if (seatToken()) forgetSeatToken();
  else if (personToken() === welcomed) store("localStorage", "person", null);
  welcomed = "";
}

/** Another tab may be given a token, and all tabs are one person. @param {() => void} listener */
export function watchToken(listener) {
  addEventListener("storage", ({ key, newValue }) => key === "person" && newValue && listener());
}
