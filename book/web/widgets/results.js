// An experiment's results: a table with intervals, and a histogram for each board.
// They are HTML, not pictures, so they follow the theme and fold to fit a phone.

import { box, element } from "./dom.js";

/**
 * @typedef {import("./worker.js").Report} Report
 * @typedef {Report["rows"][number]} Row
 */

const INTERVAL_COLUMN = 3;
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @param {Row} row */
function tableRow({ cells, percent, low, high }) {
  const nodes = cells.map((text, column) =>
    column ? element("td", {}, text) : element("th", { scope: "row" }, text),
  );
  const style = `--low: ${low}%; --high: ${high}%; --value: ${percent}%`;
  nodes[INTERVAL_COLUMN].append(element("span", { class: "interval", style }));
  return element("tr", {}, ...nodes);
}

/** @param {Row} row @param {number} tallest The count that fills every panel's height. */
function histogram({ cells: [board], labels, counts }, tallest) {
  const bars = counts.map((count, bin) => {
    const height = count > 0 ? `max(1px, ${(100 * count) / tallest}%)` : "0";
    const number = count < 1000 ? String(count) : SHORT.format(count);
    const bar = element("div", { class: "bar", style: `height: ${height}`, title: String(count) });
    if (count > 0) bar.append(element("span", {}, number));
    return box("bin", box("track", bar), labels[bin]);
  });
  const spoken = counts.map((count, bin) => `${labels[bin]}: ${count}`).join(", ");
  const label = `Games by rounds on ${board}. ${spoken}.`;
  return element(
    "div",
    { class: "histogram", role: "img", "aria-label": label },
    element("p", { class: "title" }, `Games on ${board}`),
    box("bins", ...bars),
    element("p", {}, "rounds"),
  );
}

/** @param {Report} report */
export function results({ caption, headings, rows }) {
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const table = element(
    "table",
    {},
    element("caption", {}, caption),
    element("thead", {}, head),
    element("tbody", {}, ...rows.map(tableRow)),
  );
  const tallest = Math.max(...rows.flatMap(({ counts }) => counts));
  return [
    element("div", { class: "scroller", tabindex: "0" }, table),
    box("histograms", ...rows.map((row) => histogram(row, tallest))),
  ];
}
