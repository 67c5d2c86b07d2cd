// Chooses the results of mdBook's search. Its own index knows English only: it drops `while`
// and `if`, and misses a name inside `Dice::new(7)`. So this reads the sections' text instead.
"use strict";

(() => {
  /**
   * @typedef {{ id: string, title: string, breadcrumbs: string, body: string }} Section
   * @typedef {{ documentStore: { docs: Record<string, Section> } }} Index
   */

  const { elasticlunr } = /** @type {any} */ (window);
  const bar = /** @type {HTMLInputElement} */ (document.getElementById("mdbook-searchbar"));
  if (!elasticlunr) return;

  /** A pattern for `text` at the start of a word, or with `whole` for those very words.
   * @param {string} text */
  function pattern(text, whole = false) {
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const start = /^\w/.test(text) ? "(?<![a-z0-9])" : "";
    return start + literal + (whole && /\w$/.test(text) ? "\\b" : "");
  }

  /** "guesses" should also find "guessing". @param {string} word */
  function patternWithStem(word) {
    const forms = /^[a-z]+$/i.test(word) ? [word, elasticlunr.stemmer(word.toLowerCase())] : [word];
    return new RegExp(forms.map((form) => pattern(form)).join("|"), "i");
  }

  /** mdBook shows 30 words, and these hold the match. @param {string} text @param {number} at */
  function excerpt(text, at) {
    const before = text.slice(0, at).split(/\s+/).slice(-9).join(" ");
    return before + text.slice(at).split(/\s+/, 21).join(" ");
  }

  /** The sections that have every word, with those that have the query as typed in front.
   * @this {Index} @param {string} query */
  function search(query) {
    const words = query.trim().split(/\s+/);
    const patterns = words.map(patternWithStem);
    const phrase = new RegExp(pattern(words.join(" "), true), "gi");
    const results = [];
    for (const section of Object.values(this.documentStore.docs)) {
      const { id, title, breadcrumbs, body } = section;
      if (!patterns.every((word) => word.test(breadcrumbs) || word.test(body))) continue;
      const places = [...body.matchAll(phrase)].map((found) => found.index);
      const inTitle = patterns.filter((word) => word.test(title)).length / words.length;
      const exact = title.match(phrase) ? 2 : Math.sign(places.length);
      const score = 10 * exact + 5 * inTitle + Math.log1p(places.length);
      const at = places[0] ?? Math.max(0, body.search(patterns[0]));
      results.push({ ref: id, score, doc: { ...section, body: excerpt(body, at) } });
    }
    return results.sort((a, b) => b.score - a.score);
  }

  elasticlunr.Index.prototype.search = search;

  // mdBook listens only to keys, so it would miss text that is pasted or dictated.
  const searchNow = () => bar.dispatchEvent(new Event("keyup"));
  bar.addEventListener("input", searchNow);
  // After Back it may have searched before this script ran, and it never repeats a query.
  if (document.getElementById("mdbook-searchresults-header")?.textContent) {
    for (const query of [`${bar.value}.`, bar.value]) {
      bar.value = query;
      searchNow();
    }
  }
})();
