// A game that the computer plays against itself. The reader steps through it, code by code.

import { box, button, element, field, select } from "./dom.js";
import { Elimination } from "./guesswork.js";
import { pegs, rows } from "./pegboard.js";
import { Table } from "./table.js";

/** @typedef {import("./guesswork.js").Trial} Trial */

/** Every reader first sees the same game. */
const FIRST_SEED = "7";
/** How long the strokes of a whole round take to sweep the board. */
const SWEEP_MILLISECONDS = 700;

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowRight: "next", ArrowLeft: "previous", Home: "start", End: "end" };

/** A row of the comparison. @param {string} label @param {HTMLElement} code @param {(Node | string)[]} result */
function line(label, code, ...result) {
  return box("compared", element("span", {}, label), code, element("span", {}, ...result));
}

/** @param {string} words @param {number | undefined} answer */
function answered(words, answer) {
  return answer === undefined ? [] : [words, " ", element("b", {}, String(answer))];
}

class Watching {
  /** @type {Elimination | undefined} */
  game;
  /** @type {Map<number, HTMLButtonElement>} */
  tiles = new Map();

  size = select({ "3,2": "(3, 2)", "4,3": "(4, 3)", "5,3": "(5, 3)" });
  table = new Table("elimination", this, { board: this.size });
  board = element("ol", { class: "rows", "aria-label": "The board" });
  count = element("p", { class: "count" });
  grid = element("div", { class: "tiles", role: "group", "aria-label": "Every code" });
  // The status says the same in words.
  comparison = element("div", { class: "comparison", "aria-hidden": "true" });

  back = this.stepButton("Back", "previous");
  next = this.stepButton("Next", "next", { class: "primary" });
  roundBack = this.stepButton("Back a round", "previous round");
  roundOn = this.stepButton("Finish the round", "next round");

  /** @param {string} label @param {string} move @param {Record<string, string>} attributes */
  stepButton(label, move, attributes = {}) {
    return button(label, () => this.table.move(move), { "data-repeats": "", ...attributes });
  }

  nodes() {
    this.size.value = "4,3";
    const list = box("list", this.count, this.grid);
    return this.table.open(
      [field("Board", this.size)],
      [
        box("table sieve", this.board, list, this.comparison),
        this.table.status.node,
        box("steps", this.back, this.next, this.roundBack, this.roundOn),
        element("p", { class: "aside" }, "Pick a code to see why. ← and → step too."),
      ],
      FIRST_SEED,
    );
  }

  /** @param {import("./table.js").Settings} settings */
  deal({ board, seed }) {
    const [n, d] = board.split(",");
    const game = new Elimination(n, d, seed);
    this.game?.free();
    this.game = game;
    const tile = (/** @type {number} */ code) => {
      // The steps give the keyboard every reason, without a Tab for each code.
      const result = button(element("b", {}, String(code)), () => this.explain(code), {
        tabindex: "-1",
      });
      result.append(" ", element("small"));
      return result;
    };
    this.tiles = new Map(game.tiles().map(({ code }) => [code, tile(code)]));
    this.grid.replaceChildren(...this.tiles.values());
    this.board.style.setProperty("--length", d);
  }

  /** @param {string} move */
  play(move) {
    this.game?.go(move);
  }

  /** @param {string} key */
  press(key) {
    const move = KEYS[key];
    if (move) this.table.move(move);
    return move !== undefined;
  }

  /** Shows why `code` stays or goes, and keeps the reader's place. @param {number} code */
  explain(code) {
    const trial = this.game?.trial_of(code);
    this.table.status.focus();
    if (!trial) return;
    this.drawComparison(trial);
    this.table.status.say(trial.reason);
  }

  draw() {
    const game = this.game;
    if (!game) return false;
    const view = game.view();
    const left = game.left();
    const extras = (/** @type {number} */ round) =>
      round > left.length ? [] : [element("span", { class: "left" }, `${left[round - 1]} left`)];
    this.board.replaceChildren(...rows(view, "", extras, "the secret"));
    if (view.guesses.length > 0) this.board.children[view.guesses.length].className = "current";
    this.count.textContent = view.remaining;
    this.drawTiles(game);
    this.drawComparison(game.trial());
    this.table.status.say(view.message, view.status, `${view.remaining}.`);
    for (const control of [this.back, this.roundBack])
      control.setAttribute("aria-disabled", String(game.is_at_start()));
    for (const control of [this.next, this.roundOn])
      control.setAttribute("aria-disabled", String(game.is_at_end()));
    view.free();
    // Even at the end there is a step back to take.
    return true;
  }

  /** @param {Elimination} game */
  drawTiles(game) {
    const changed = game.tiles().filter(({ code, state, note }) => {
      const tile = this.tiles.get(code);
      return tile?.dataset.state !== state || tile.lastElementChild?.textContent !== note;
    });
    changed.forEach(({ code, state, note }, order) => {
      const tile = this.tiles.get(code);
      if (!tile) return;
      tile.dataset.state = state;
      tile.ariaLabel = `${code} ${note}, ${state}`;
      tile.lastElementChild?.replaceChildren(note);
      tile.style.setProperty("--delay", `${(SWEEP_MILLISECONDS * order) / changed.length}ms`);
    });
  }

  /** The guess above a code, place by place. Without a trial, the code's row is empty. @param {Trial} [trial] */
  drawComparison(trial) {
    const view = this.game?.view();
    if (!view) return;
    const guess = pegs(String(trial?.guess ?? view.guesses.at(-1) ?? ""), view.d);
    const code = pegs(String(trial?.code ?? ""), view.d);
    trial?.matches.forEach((isMatch, place) => {
      for (const row of [guess, code])
        row.children[place].classList.add(isMatch ? "same" : "other");
    });
    const verdict = trial ? (trial.stays ? "stays" : "goes") : "";
    this.comparison.dataset.verdict = verdict;
    this.comparison.replaceChildren(
      line("the guess", guess, ...answered("got", trial?.answer ?? view.answers.at(-1))),
      line("a code", code, ...answered("gives", trial?.would_answer), element("i", {}, verdict)),
    );
    for (const [tried, tile] of this.tiles)
      tile.ariaCurrent = tried === trial?.code ? "true" : null;
    view.free();
  }
}

export function elimination() {
  return new Watching().nodes();
}
