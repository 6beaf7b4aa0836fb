// The address bar, which holds only the club's link, and the browser's Back.
//
// The history has an entry for each screen on the host's stack. Chromium's Back skips entries that
// a page adds with no tap since it loaded or since the last Back, so they wait for the next tap.

let link = "";
let wanted = 0; // how many screens lie under the one in view
let depth = depthOfEntry();
let tapped = false;
let rewinding = false; // the page itself has asked to go back through the history

/** @returns {number} */
function depthOfEntry() {
  return history.state?.depth ?? 0;
}

/** Clears what follows the `#`, and returns the pairing code if that held one. */
export function takeCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
  showLink();
  return code;
}

function showLink() {
  const address = new URL(link ? `../${link}/` : "./", location.href).href;
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/** @param {Messages.Status} status */
export function followStatus(status) {
  [link, wanted] = [status.link, Math.max(status.trail.length - 1, 0)];
  showLink();
  keepInStep();
}

function keepInStep() {
  if (rewinding || !link) return;
  if (depth > wanted) {
    rewinding = true;
    history.go(wanted - depth);
  }
  while (tapped && depth < wanted) history.pushState({ depth: ++depth }, "");
}

/** @param {() => void} goBack one screen @param {(code: string) => void} pair */
export function watchAddress(goBack, pair) {
  const noteTap = () => {
    tapped = true;
    keepInStep();
  };
  addEventListener("click", noteTap, { capture: true });
  // Escape does not count as a tap.
  addEventListener("keydown", ({ key }) => key === "Escape" || noteTap(), { capture: true });
  addEventListener("popstate", () => {
    // An address that differs only after the `#` makes a new entry, and loads no page.
    const typed = location.hash !== "";
    const [left, code] = [depth, takeCode()];
    depth = depthOfEntry();
    if (code) pair(code);
    if (!rewinding) tapped = false;
    if (!rewinding && !typed) for (let step = depth; step < left; step++) goBack();
    rewinding = false;
    keepInStep();
  });
}
