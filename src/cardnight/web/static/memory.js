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

// Version 1.0 kept its tokens here: the person's, and one for each link. A cookie has taken over.

const SEAT = `seat ${location.pathname}`;

/** @returns {Pick<Messages.Hello, "token" | "seat">} */
export const oldTokens = () => ({
  token: stored("localStorage", "person") || "",
  seat: stored("sessionStorage", SEAT) || stored("localStorage", SEAT) || "",
});

/** @param {Messages.Welcome} welcome */
export function forgetOldTokens({ keeps_seat }) {
  store("localStorage", "person", null);
  if (keeps_seat) return;
  store("sessionStorage", SEAT, null);
  store("localStorage", SEAT, null);
}
