// The clock of a turn, or of the wait for the next deal. The host decides when it has run out.

import { $ } from "./dom.js";
import { buzz, sound } from "./sounds.js";

const TICKING_FROM = 5; // seconds

let timer;
let warned = null; // the moment

export function showClock({ clock, own_turn: mine, moment }) {
  clearTimeout(timer);
  $("clock").hidden = !clock;
  document.body.classList.remove("hurrying");
  if (!clock) return;
  clock.ends ??= performance.now() / 1000 + clock.left;
  const tick = () => {
    const left = clock.paused ? clock.left : Math.max(clock.ends - performance.now() / 1000, 0);
    const low = !clock.paused && clock.warning > 0 && left <= clock.warning;
    $("clock").textContent = Math.ceil(left);
    $("clock").style.setProperty("--left", left / clock.whole);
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
