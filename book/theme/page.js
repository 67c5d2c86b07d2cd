// Runs on every page: starts the widgets, if there are any, and fits the page to a phone.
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

  /** mdBook's icon prints the whole book. */
  function printThisChapterOnly() {
    const link = document.querySelector("a[href$='print.html']");
    if (!link || isPrintView) return;
    for (const name of ["title", "aria-label"]) link.setAttribute(name, "Print this chapter");
    link.addEventListener("click", (event) => {
      event.preventDefault();
      print();
    });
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

  /** Whether some of the text in `box` lies beyond its right edge, and not just a margin.
   * @param {Element} box */
  function hidesText(box) {
    const edge = box.getBoundingClientRect().right - box.scrollLeft;
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      range.selectNodeContents(texts.currentNode);
      if (range.getBoundingClientRect().right > edge + 1) return true;
    }
    return false;
  }

  /** Gives each box that is cut off a sign that it scrolls, and a place for the keyboard. */
  function markScrollingBoxes() {
    const boxes = "main :is(pre, pre > code, .rich, .table-wrapper, .scroller, math)";
    for (const box of document.querySelectorAll(boxes)) {
      const overflows =
        box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX !== "visible";
      box.classList.toggle("scrolls", overflows && hidesText(box));
      if (overflows) box.setAttribute("tabindex", "0");
    }
  }

  /** @param {Event} event */
  function markEndOfScroll({ target: box }) {
    if (!(box instanceof Element) || !box.matches(".scrolls")) return;
    box.classList.toggle("at-end", box.scrollLeft + box.clientWidth >= box.scrollWidth - 1);
  }

  // mdBook would turn the page on these keys.
  document.querySelector("main")?.addEventListener("keydown", (event) => {
    const inBox = event.target instanceof Element && event.target.closest(".scrolls");
    if (inBox && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
  });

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

  new ResizeObserver(() => requestAnimationFrame(markScrollingBoxes)).observe(
    document.querySelector("main") ?? document.body,
  );
  keepShortCodeWhole();
  markPhrasesInTables();
  void document.fonts.ready.then(markScrollingBoxes);
  addEventListener("scroll", markEndOfScroll, { capture: true });
  printThisChapterOnly();
  void startWidgets();
})();
