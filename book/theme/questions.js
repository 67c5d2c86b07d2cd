// Lets a reader answer a lesson's questions, and shows their progress in the contents.
"use strict";

(() => {
  /**
   * `tried` has the letters chosen, in order. Only a right first try counts as right.
   * @typedef {{id: string, tried: string, right: boolean}} Answer
   * @typedef {Record<string, Answer[]>} Progress Each lesson's questions, the latest lesson last.
   */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // Two books on one host share its storage.
  const KEY = `guesswork ${new URL("..", script.src).pathname} progress`;
  // Both are mdBook's.
  const SIDEBAR_TOGGLE = "mdbook-sidebar-toggle-anchor";
  const SIDEBAR_FITS_PIXELS = 1080;

  /** @param {{pathname: string}} address */
  const pageName = (address) => address.pathname.replace(/^.*\/|\.html$/g, "");
  const here = pageName(location);
  if (here === "print") return;

  /** @type {Progress} */
  let progress = {};

  function load() {
    try {
      const stored = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
      progress = Object.fromEntries(stored.filter(([, answers]) => answers.every(isAnswer)));
    } catch {
      // A browser may forbid storage. Progress then lasts as long as the page.
    }
    draw();
  }

  /** @param {any} answer */
  function isAnswer(answer) {
    return typeof answer.id === "string" && typeof answer.tried === "string";
  }

  function save() {
    try {
      localStorage.setItem(KEY, JSON.stringify(progress));
    } catch {
      // As in `load`.
    }
    draw();
  }

  /** @param {string} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
  function element(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** @param {string} id */
  function triedAt(id) {
    return progress[here]?.find((answer) => answer.id === id)?.tried ?? "";
  }

  /** Turns the list of choices into buttons, each with its line of the folded answer. @param {Element} box */
  function activate(box) {
    const reasons = box.querySelectorAll(":scope > .answer > ul > li");
    const items = [...box.querySelectorAll(":scope > ul > li")].slice(0, reasons.length);
    const choices = items.map((item, place) => {
      const letter = String.fromCharCode("A".charCodeAt(0) + place);
      // Its first part is the letter, which the button shows.
      const reason = [...reasons[place].childNodes].slice(1);
      const isRight = reason[0]?.textContent?.trim().startsWith("Right.") ?? false;
      const button = element("button", { type: "button" }, ...item.childNodes);
      const feedback = element("p", { role: "status" });
      button.addEventListener("click", () => {
        const tried = triedAt(box.id);
        if (!tried.includes(letter)) record(box.id, tried + letter);
      });
      item.replaceChildren(button, feedback);
      return { letter, reason, isRight, item, button, feedback };
    });
    const again = element("button", { type: "button", class: "again" }, "Try afresh");
    again.addEventListener("click", () => {
      record(box.id, "");
      choices[0].button.focus();
    });
    box.querySelector(":scope > .answer")?.before(again);
    box.classList.add("live");
    return { id: box.id, choices, again };
  }

  const questions = [...document.querySelectorAll("main .question")].map(activate);

  /** @param {string} changed The question's id. @param {string} letters */
  function record(changed, letters) {
    const answers = questions.map(({ id, choices }) => {
      const tried = id === changed ? letters : triedAt(id);
      const right = choices.some((choice) => choice.isRight && choice.letter === tried[0]);
      return { id, tried, right };
    });
    delete progress[here];
    progress[here] = answers;
    save();
  }

  /** @param {Answer} answer */
  const isMissed = (answer) => answer.tried !== "" && !answer.right;

  function drawQuestions() {
    for (const { id, choices, again } of questions) {
      const tried = triedAt(id);
      for (const { letter, reason, isRight, item, feedback } of choices) {
        const verdict = !tried.includes(letter) ? "" : isRight ? "is-right" : "is-wrong";
        // A screen reader would read an unchanged reason again.
        if (item.className === verdict) continue;
        item.className = verdict;
        feedback.replaceChildren(...(verdict ? reason.map((node) => node.cloneNode(true)) : []));
      }
      again.hidden = !progress[here]?.some((answer) => answer.id === id && isMissed(answer));
    }
  }

  // The lessons are the first part of the contents.
  const part = ".chapter > .part-title ~ li:not(.part-title ~ .part-title ~ li)";
  const lessons = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll(`${part} > .chapter-link-wrapper > a`),
  ]);
  /** @param {HTMLAnchorElement} lesson */
  const answersOf = (lesson) => progress[pageName(lesson)] ?? [];

  /** The first open question from the latest lesson on, or the top of a lesson not yet begun. */
  function nextPlace() {
    const latest = Object.keys(progress).at(-1);
    const start = lessons.findIndex((lesson) => pageName(lesson) === latest);
    for (const lesson of lessons.slice(Math.max(start, 0))) {
      if (answersOf(lesson).length === 0) return lesson.href;
      const open = answersOf(lesson).find((answer) => answer.tried === "");
      if (open) return `${lesson.href}#${open.id}`;
    }
    return undefined;
  }

  const summary = element("p", {});
  const goOn = element("button", { type: "button" }, "Go on");
  const retry = element("button", { type: "button" }, "Retry a missed one");
  const reset = element("button", { type: "button" }, "Reset");
  const label = { class: "progress", role: "group", "aria-label": "Your progress" };
  const panel = element("div", label, summary, goOn, retry, reset);
  document.querySelector(".chapter > .part-title")?.append(panel);

  /** @param {string} address */
  function visit(address) {
    // On a phone the contents cover the page, and stay open if the page doesn't change.
    const toggle = /** @type {HTMLInputElement} */ (document.getElementById(SIDEBAR_TOGGLE));
    if (toggle.checked && innerWidth < SIDEBAR_FITS_PIXELS) toggle.click();
    location.assign(address);
  }

  goOn.addEventListener("click", () => visit(nextPlace() ?? ""));
  retry.addEventListener("click", () => {
    for (const lesson of lessons) {
      const missed = answersOf(lesson).find(isMissed);
      if (!missed) continue;
      missed.tried = "";
      save();
      return visit(`${lesson.href}#${missed.id}`);
    }
  });
  reset.addEventListener("click", () => {
    if (!confirm("Forget all your answers to this book's questions?")) return;
    progress = {};
    save();
  });

  /** @param {Answer[]} answers */
  function score(answers) {
    const right = answers.filter((answer) => answer.right).length;
    return { right, missed: answers.filter(isMissed).length, all: answers.length };
  }

  function drawContents() {
    for (const lesson of lessons) {
      lesson.querySelector(".score")?.remove();
      const { right, missed, all } = score(answersOf(lesson));
      if (right + missed === 0) continue;
      const words = `${right} of ${all} questions right, ${missed} missed`;
      const sign = right === all ? "✓" : `${right}/${all}${missed ? `, ${missed} missed` : ""}`;
      const attributes = { class: "score", role: "img", "aria-label": words, title: words };
      lesson.append(element("span", attributes, sign));
    }
    const { right, missed } = score(lessons.flatMap(answersOf));
    panel.hidden = Object.keys(progress).length === 0;
    summary.textContent = `Your questions: ${right} right, ${missed} missed`;
    goOn.hidden = nextPlace() === undefined;
    retry.hidden = missed === 0;
  }

  function draw() {
    drawQuestions();
    drawContents();
  }

  // Another tab may have answered, or a later page before Back brought this one out of the cache.
  addEventListener("storage", load);
  addEventListener("pageshow", load);
  load();
})();
