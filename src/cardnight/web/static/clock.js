// The clock of a turn, or of the wait for the next deal. The host decides when it has run out.

import { $, set } from "./dom.js";
import { buzz, sound } from "./sounds.js";

const TICKING_FROM = 5; // seconds

let timer = 0;
/** @type {string | undefined} The moment. */
let warned;
/** @type {WeakMap<Parts.Clock, number>} When each runs out, from when it was first drawn. */
const endings = new WeakMap();

/** @param {Partial<import("./scene.js").Scene>} scene */
export function showClock({ clock, own_turn: mine, moment }) {
  clearTimeout(timer);
  $("clock").hidden = !clock;
  document.body.classList.remove("hurrying");
  if (!clock) return;
  const ends = endings.get(clock) ?? performance.now() / 1000 + clock.left;
  endings.set(clock, ends);
  const { warning = 0 } = clock;
  const tick = () => {
    const left = clock.paused ? clock.left : Math.max(ends - performance.now() / 1000, 0);
    const low = !clock.paused && warning > 0 && left <= warning;
    $("clock").textContent = String(Math.ceil(left));
    set($("clock"), { "--left": left / clock.whole });
    $("clock").className = clock.paused ? "paused" : low ? "low" : "";
    document.body.classList.toggle("hurrying", Boolean(low && mine));
    if (low && mine && warned !== moment) {
      warned = moment;
      sound("turn");
      buzz();
    } else if (low && mine && left <= TICKING_FROM) sound("select");
    if (left && !clock.paused) timer = setTimeout(tick, (left % 1) * 1000 + 10);
  };
  tick();
}
