// Runs on every page: starts the widgets, if there are any, and opens scrolling boxes to the keyboard.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("..", script.src);
  const isPrintView = /\/print(\.html)?$/.test(location.pathname);

  /** @param {Element} place @param {string} text */
  function explain(place, text) {
    const note = place.querySelector(".widget-note");
    if (note) note.textContent = text;
  }

  async function startWidgets() {
    const places = [...document.querySelectorAll("[data-widget]")];
    if (places.length === 0 || isPrintView) return;
    if (location.protocol === "file:") {
      const cure = "Run “cargo xtask book --serve” to play here; it needs no network.";
      for (const place of places)
        explain(place, `Browsers do not start this game from a file. ${cure}`);
      return;
    }
    try {
      const widgets = await import(new URL("widgets/main.js", root).href);
      await widgets.start(places);
    } catch (error) {
      for (const place of places)
        explain(place, `The game did not load (${error}). Reload the page to try again.`);
    }
  }

  /** Paper has nothing to click on. */
  function openFolds() {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  }

  /** A browser would break `--seed` after its dashes. */
  function keepShortCodeWhole() {
    for (const code of document.querySelectorAll("main :not(pre) > code")) {
      if (code.textContent.length <= 26) code.classList.add("whole");
    }
  }

  function markPhrasesInTables() {
    for (const cell of document.querySelectorAll("main td")) {
      if (cell.textContent.length > 26) cell.classList.add("phrase");
    }
  }

  /** A figure of several panels scrolls on a phone: shrunk to fit, it could not be read. */
  function keepFiguresReadable() {
    for (const image of document.querySelectorAll("main .rich img")) {
      if (image instanceof HTMLImageElement && image.naturalWidth > 800)
        image.classList.add("wide");
    }
    focusScrollingBoxes();
  }

  function focusScrollingBoxes() {
    for (const box of document.querySelectorAll(
      "main :is(pre, pre > code, .rich, .table-wrapper, math)",
    )) {
      if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
    }
  }

  // mdBook gives this label a button's attributes, but neither its role nor its keys.
  const toggle = document.getElementById("mdbook-sidebar-toggle");
  if (toggle) {
    toggle.setAttribute("role", "button");
    toggle.tabIndex = 0;
    toggle.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle.click();
    });
  }

  new ResizeObserver(focusScrollingBoxes).observe(document.querySelector("main") ?? document.body);
  keepShortCodeWhole();
  markPhrasesInTables();
  addEventListener("load", keepFiguresReadable);
  if (isPrintView) openFolds();
  void startWidgets();
})();
