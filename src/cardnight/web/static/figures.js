// A page's grids and charts.

import { button, make } from "./dom.js";
import { offerButton, take } from "./offers.js";
import { avatarPicture } from "./pictures.js";
import { remark } from "./table.js";
import { say } from "./words.js";

export function drawGrid({ headings, entries }) {
  const head = make("tr", make("td"), ...headings.map((heading) => make("th", heading)));
  return make("div.plate", make("table", make("thead", head), make("tbody", ...entries.map(line))));
}

function line({ name, figures, avatar, marked, offer }) {
  const face = avatar !== undefined && avatarPicture(avatar);
  return make(
    `tr.${marked ? "marked" : ""}`,
    make("th", face, offer ? offerButton(offer) : make("span", name)),
    ...figures.map((figure) => make("td", remark("span.figure", figure))),
  );
}

/** Columns, which a finger can hit. */
export function drawChart({ points, low, high, unit = "" }) {
  const columns = points.map(({ value, text, flagged, offer }) => {
    const column = button(flagged ? ".flagged" : "", flagged && "!", () => offer && take(offer));
    column.style.setProperty("--top", `${Math.max(2, (100 * (value - low)) / (high - low))}%`);
    column.setAttribute("aria-label", text);
    return column;
  });
  const ends = [high, low].map((end) => make("span", `${end.toLocaleString("en")}${unit}`));
  return make("div.plate.chart", make("div.ends", ...ends), make("div.columns", ...columns));
}

export function drawProgress({ progress }) {
  const bar = Object.assign(make("progress"), { value: progress });
  bar.setAttribute("aria-label", say("thinking"));
  return bar;
}
