// Loads the WebAssembly and fills each widget's place. Every rule lives in Rust:
// these files only draw what it reports and pass on what the reader does.

import { bestPlay } from "./best-play.js";
import { element, ignoreDoublePresses } from "./dom.js";
import { elimination } from "./elimination.js";
import { addressHasSettings, experiment } from "./experiment.js";
import load, { palette_css } from "./guesswork.js";
import { hangman } from "./hangman.js";
import { mastermind } from "./mastermind.js";
import { memory } from "./memory.js";
import { recall, save } from "./saved.js";

/** @type {Record<string, [title: string, create: () => Node[]]>} */
const WIDGETS = {
  mastermind: ["Mastermind", mastermind],
  memory: ["Memory", memory],
  hangman: ["Hangman", hangman],
  experiment: ["The experiment", experiment],
  "best-play": ["Best play", bestPlay],
  elimination: ["Elimination", elimination],
};

function loadStyles() {
  const link = element("link", {
    rel: "stylesheet",
    href: new URL("widgets.css", import.meta.url).href,
  });
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject(new Error("its styles are missing")));
    document.head.append(link);
  });
}

/** Whether this browser has WebAssembly with 128-bit vectors, which the engine uses. */
function hasVectors() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  // One type, of a function that returns a vector.
  const types = [1, 5, 1, 0x60, 0, 1, 0x7b];
  return globalThis.WebAssembly?.validate(new Uint8Array([...header, ...types])) ?? false;
}

const NO_VECTORS =
  "This game needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
  "Try a recent Chrome, Edge, Firefox or Safari, or use the guesswork command in a terminal.";

/** @param {HTMLElement[]} places */
export async function start(places) {
  if (!hasVectors()) {
    for (const place of places) place.querySelector(".widget-note")?.replaceChildren(NO_VECTORS);
    return;
  }
  await Promise.all([load(), loadStyles()]);
  document.head.append(element("style", {}, palette_css()));
  for (const place of places) {
    const [title, create] = WIDGETS[place.dataset.widget ?? ""];
    place.replaceChildren(element("p", { class: "eyebrow" }, `Try it here: ${title}`), ...create());
    place.setAttribute("role", "group");
    place.setAttribute("aria-label", title);
    place.id = `widget-${place.dataset.widget}`;
    ignoreDoublePresses(place);
    holdKeys(place);
  }
  // Cards and gallows get their heights only once their pictures are decoded.
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  restoreScroll();
  addEventListener("pagehide", () => save("scroll", scrollY));
}

/** After a click anywhere in `place`, keys go to its game and not to the book. @param {HTMLElement} place */
function holdKeys(place) {
  // A click on a part that takes no focus gives it to the widget, which passes it on.
  // Passing it on at the event `focus` would stop the mouse from selecting text.
  place.tabIndex = -1;
  place.addEventListener("click", () => {
    /** @type {HTMLElement | null} */
    const status = place.querySelector(".status");
    if (document.activeElement === place) status?.focus({ preventScroll: true });
  });
  // mdBook would turn the page on an arrow key, and open its search on "s".
  place.addEventListener("keydown", (event) => event.stopPropagation());
}

/** The widgets are taller than their notes, and have pushed the reader's place away. */
function restoreScroll() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const before = visit?.type === "navigate" ? null : recall("scroll");
  if (before !== null) scrollTo(0, before);
  else if (addressHasSettings()) document.getElementById("widget-experiment")?.scrollIntoView();
  else if (scrollY > 0) document.querySelector(":target")?.scrollIntoView();
}
