// A page's grids, charts, bars and QR codes.

import { button, drawing, flags, make, set } from "./dom.js";
import { take } from "./offers.js";
import { avatarPicture } from "./pictures.js";
import { remark } from "./terms.js";
import { tell } from "./toast.js";
import { digits } from "./words.js";

const MOST_DOTS = 40; // on a longer line, only flagged points have one

/** Where a value lies between two ends, in percent. @param {number} low @param {number} high */
const scale = (low, high) => (/** @type {number} */ value) =>
  Math.min(Math.max((100 * (value - low)) / (high - low || 1), 0), 100);

/** It covers the stretch between two percentages. @param {string} kind @param {number[]} ends */
const span = (kind, ...ends) =>
  set(make(`i.${kind}`), { "--from": `${Math.min(...ends)}%`, "--to": `${Math.max(...ends)}%` });

/** @param {Pages.Grid} grid */
export function drawGrid({ headings, rows }) {
  const head = make("tr", make("td"), ...headings.map((heading) => make("th", heading)));
  return make("div.grid", make("table", make("thead", head), make("tbody", ...rows.map(gridRow))));
}

/** @param {Pages.GridRow} row */
function gridRow({ name, figures, avatar, marked, offer }) {
  const label = offer ? button(".offer.link", () => take(offer), name) : make("span", name);
  return make(
    `tr${flags({ marked })}`,
    make("th", make("div", avatar !== undefined && avatarPicture(avatar), label)),
    ...figures.map((figure) => make("td", remark("span.figure", figure))),
  );
}

/** @param {Pages.Chart} chart */
export function drawChart({ points, low, high, unit = "", levels = [], has_band = false }) {
  const up = scale(low, high);
  const xs = points.map(({ x }, place) => x ?? place);
  const across = points.length > 1 ? xs.map(scale(xs[0], xs[xs.length - 1])) : [50];
  /** The line itself with 0, and with 1 or -1 an edge of its band. @param {number} side */
  const along = (side) =>
    points.map(({ value, margin = 0 }, at) => `${across[at]} ${100 - up(value + side * margin)}`);
  const line = along(0).join("L");
  const floor = 100 - up(0);
  const area = has_band
    ? `M${[...along(1), ...along(-1).reverse()].join("L")}z`
    : `M${across[0]} ${floor}L${line}V${floor}z`;
  // A finger can hit a point anywhere in the column that it stands in.
  const columns = points.map(({ value, text, margin, flagged, offer }, place) => {
    const column = button(
      `.offer.link${flags({ flagged })}`,
      () => (offer ? take(offer) : tell(text)),
      !has_band && margin && span("margin", up(value - margin), up(value + margin)),
      (flagged || points.length <= MOST_DOTS) && make("b", flagged && "!"),
    );
    const spot = { "--x": `${across[place]}%`, "--y": `${up(value)}%` };
    return set(column, { "aria-label": text, ...spot });
  });
  const ruled = levels.map(({ value }) => set(make("p.level"), { "--y": `${up(value)}%` }));
  const plot = make(
    "div.plot",
    low < 0 && high > 0 && set(make("p.level.zero"), { "--y": `${up(0)}%` }),
    ...ruled,
    points.length && set(drawing("0 0 100 100", area, `M${line}`), { preserveAspectRatio: "none" }),
    ...columns,
  );
  const named = levels.map(({ value, text }) =>
    set(make("span.mark", text), { "--y": `${up(value)}%` }),
  );
  const ends = levels.length
    ? named
    : [high, low].map((end) => make("span", `${digits(end)}${unit}`));
  const kind = `div.chart${flags({ levels: levels.length > 0 })}`;
  return make(kind, make("div.ends", ...ends), set(plot, { "--count": points.length }));
}

/** They share one scale. @param {Pages.Bar[]} bars */
export function drawBars(bars) {
  const reached = bars.flatMap(({ value, margin = 0, expected = 0 }) => [
    value - margin,
    value + margin,
    expected,
  ]);
  const along = scale(Math.min(0, ...reached), Math.max(0, ...reached));
  const drawn = bars.map(({ label, figure, value, margin, expected }) => {
    const track = make(
      "div.track",
      span(value < 0 ? "fill.bad" : "fill", along(0), along(value)),
      along(0) > 0 && span("tick.zero", along(0)),
      margin && span("margin", along(value - margin), along(value + margin)),
      expected !== undefined && span("tick", along(expected)),
    );
    return make("div.bar", make("span", label), make("b", figure), track);
  });
  return make("div.bars", ...drawn);
}

/** @param {number} share from 0 to 1 @param {string} label */
export function drawShare(share, label) {
  const track = make("div.track.share", span("fill", 0, 100 * share));
  const percent = Math.round(100 * share);
  return set(track, { role: "progressbar", "aria-label": label, "aria-valuenow": percent });
}

/** @param {Pages.Invitation} invitation */
export function drawInvitation({ link, code }) {
  const runs = code.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const picture = drawing(`0 0 ${code.length} ${code.length}`, runs.join(""));
  return make("div.invitation", picture, make("p", link));
}
