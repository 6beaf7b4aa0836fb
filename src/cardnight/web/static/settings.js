// The viewer's settings. The host keeps them.

import { store, stored } from "./memory.js";
import { words } from "./words.js";

/** @type {Settings.Settings} */
export let settings = {};

/** @param {Settings.Settings} latest */
export function applySettings(latest) {
  settings = latest;
  document.documentElement.dataset.felt = settings.felt;
  document.documentElement.classList.toggle("calm", Boolean(settings.reduced_motion));
}

/** Version 1.0 kept them in the browser. @returns {Settings.Settings | null} */
export function oldSettings() {
  const old = stored("localStorage", "settings");
  return (
    old && {
      language: Object.hasOwn(words.languages, old.language) ? old.language : undefined,
      muted: old.sound === false,
      vibration: old.vibration !== false,
      four_colour: old.fourColour === true,
      sort: old.bySuit === true ? "suit" : "rank",
      arrange: old.arrange === true,
      dim_unplayable: old.dimUnplayable !== false,
      auto_pass: old.autoPass === true,
    }
  );
}

export const forgetOldSettings = () => store("localStorage", "settings", null);
