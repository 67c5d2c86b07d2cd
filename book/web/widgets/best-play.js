// A walk down the tree of best play, one answer at a time.

import { Candidates } from "./candidates.js";
import { Status, box, button, element, show } from "./dom.js";
import { Walk } from "./guesswork.js";
import { rows } from "./pegboard.js";
import { recall, save } from "./saved.js";
import { Search } from "./search.js";

/** @typedef {{ tree: number[], answers: number[] }} Place All that a reload needs. */

class BestPlay {
  /** @type {Walk | undefined} */
  walk;
  /** @type {Place} */
  place = { tree: [], answers: [] };

  search = new Search();
  status = new Status();
  searchButton = button("Find the best tree", () => this.findTree(), { class: "primary" });
  invitation = box("pad", this.searchButton);

  board = element("ol", { class: "rows", "aria-label": "The board" });
  candidates = new Candidates();
  pegboard = box("table pegboard", this.board, this.candidates.node);
  answering = element("div", {
    class: "pad parts",
    role: "group",
    "aria-label": "How many are in place?",
  });
  back = button("Back", () => this.press("Backspace"));
  restart = button("Start again", () => this.goBackTo(0));
  proof = element("p", { class: "verdict proof" });
  controls = box("moves", this.answering, box("line", this.back, this.restart), this.proof);

  nodes() {
    const root = box("walk", this.pegboard, this.status.node, this.invitation, this.controls);
    root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.press(event.key)) event.preventDefault();
    });
    const saved = recall("best-play");
    if (!saved || !this.status.attempt(() => this.open(saved))) {
      this.pegboard.hidden = this.controls.hidden = true;
      this.status.say("No tree is stored in this page. Your browser will search for it.");
    }
    return [root];
  }

  /** The button stays until the tree comes, or the second half of a double click would miss it. */
  findTree() {
    if (this.searchButton.ariaDisabled) return;
    this.searchButton.ariaDisabled = "true";
    this.status.say("Searching, and ruling out every tree with fewer guesses in all…");
    const fail = (/** @type {string} */ reason) => {
      this.searchButton.ariaDisabled = null;
      this.status.say(reason, "refused");
    };
    const succeed = (/** @type {number[]} */ tree) => {
      this.open({ tree, answers: [] });
      // A screen reader hears only the status.
      this.draw(this.proof.textContent);
      // The board has pushed the answers down.
      if (document.activeElement === this.status.node)
        this.controls.scrollIntoView({ block: "nearest" });
    };
    this.search.start("tree", succeed, fail);
  }

  /** @param {Place} place */
  open(place) {
    const walk = new Walk(Uint32Array.from(place.tree));
    for (const placed of place.answers) walk.answer(placed);
    [this.walk, this.place] = [walk, place];
    const answer = (/** @type {number} */ placed) => {
      const choice = button(`${placed} in place`, () => this.answer(placed));
      choice.append(" ", element("small"));
      return choice;
    };
    this.answering.replaceChildren(...[...walk.parts().keys()].map(answer));
    this.board.style.setProperty("--length", String(this.answering.children.length - 1));
    this.pegboard.hidden = this.controls.hidden = false;
    show(this.invitation, false, this.status.node);
    this.proof.textContent = walk.proof();
    this.draw();
  }

  /** @param {string} key */
  press(key) {
    if (!this.walk) return false;
    if (/^\d$/.test(key)) this.answer(Number(key));
    else if (key === "Backspace") this.goBackTo(Math.max(this.place.answers.length - 1, 0));
    else return false;
    return true;
  }

  /** @param {number} placed */
  answer(placed) {
    this.status.attempt(() => {
      this.walk?.answer(placed);
      this.draw();
    });
  }

  /** @param {number} rounds */
  goBackTo(rounds) {
    this.walk?.go_back_to(rounds);
    this.draw();
  }

  /** @param {string} unseen What else a screen reader should say. */
  draw(unseen = "") {
    if (!this.walk) return;
    const view = this.walk.view();
    this.place.answers = [...view.answers];
    save("best-play", this.place);
    this.board.replaceChildren(...rows(view, view.next_guess ?? "", () => []));
    this.candidates.update(view);
    this.status.say(view.message, view.status, unseen);
    // A button that has no use stays in its place, and keeps the focus if it has it.
    this.walk.parts().forEach((codes, placed) => {
      const choice = this.answering.children[placed];
      choice.setAttribute("aria-disabled", String(codes === 0));
      choice.lastElementChild?.replaceChildren(codes === 1 ? "1 code" : `${codes} codes`);
    });
    for (const control of [this.back, this.restart])
      control.setAttribute("aria-disabled", String(view.answers.length === 0));
    view.free();
  }
}

export function bestPlay() {
  return new BestPlay().nodes();
}
