// Mastermind in either role, on one board of pegs.

import { Candidates } from "./candidates.js";
import {
  box,
  button,
  element,
  field,
  form,
  input,
  numberInput,
  range,
  select,
  submitButton,
} from "./dom.js";
import { CodeBreaking, CodeMaking } from "./guesswork.js";
import { rows } from "./pegboard.js";
import { Review } from "./review.js";
import { Table } from "./table.js";

/** @typedef {import("./guesswork.js").MastermindView} MastermindView */

class Mastermind {
  /** @type {CodeBreaking | CodeMaking | undefined} */
  game;
  /** @type {MastermindView | undefined} */
  view;
  /** The round whose answer the maker is changing, or 0. */
  correcting = 0;

  role = select({ breaker: "break the code", maker: "hold the code" });
  n = numberInput("6");
  d = numberInput("4");
  table = new Table("mastermind", this, { role: this.role, n: this.n, d: this.d });
  board = element("ol", { class: "rows", "aria-label": "The board" });
  candidates = new Candidates();
  review = new Review();

  typed = input({ inputmode: "numeric", size: "9" });
  digits = box("pad");
  guessButton = submitButton("Guess");
  hintButton = button("Hint", () => this.hint());
  guessing = form(
    "moves",
    () => this.guess(),
    this.digits,
    box("line", field("Your guess", this.typed), this.guessButton, this.hintButton),
  );
  answering = element("div", {
    class: "pad answers",
    role: "group",
    "aria-label": "How many are in place?",
  });
  cancel = button("Cancel", () => this.correct(0));

  nodes() {
    this.typed.addEventListener("input", () => this.drawRows());
    return this.table.open(
      [field("You", this.role), field("Top digit, n", this.n), field("Length, d", this.d)],
      [
        box("table pegboard", this.board, this.candidates.node),
        this.table.status.node,
        this.guessing,
        this.answering,
        this.review.node,
      ],
    );
  }

  /** @param {import("./table.js").Settings} settings */
  deal(settings) {
    const Game = settings.role === "maker" ? CodeMaking : CodeBreaking;
    const game = new Game(settings.n, settings.d, settings.seed);
    this.game?.free();
    this.game = game;
    const { n, d } = game.view();
    const digit = (/** @type {number} */ value) =>
      button(String(value), () => this.addDigit(String(value)), {
        class: "peg",
        "data-digit": String(value),
      });
    const backspace = button("⌫", () => this.press("Backspace"), {
      "aria-label": "Delete a digit",
      "data-repeats": "",
    });
    this.digits.replaceChildren(...range(1, n).map(digit), backspace);
    const answer = (/** @type {number} */ placed) =>
      button(`${placed} in place`, () => this.answer(placed));
    this.answering.replaceChildren(...range(0, d).map(answer), this.cancel);
    this.board.style.setProperty("--length", String(d));
  }

  /** @param {string} move A guess, "0 ANSWER" or "correct ROUND ANSWER". Version 2 saved "ROUND ANSWER". */
  play(move) {
    if (this.game instanceof CodeBreaking) return this.game.guess(move);
    const [round, placed] = move.split(" ").slice(-2).map(Number);
    if (move.startsWith("correct")) this.game?.correct(round, placed);
    else if (round) this.game?.correct_as_version_2(round, placed);
    else this.game?.answer(placed);
  }

  /** @param {number} placed */
  answer(placed) {
    if (!this.correcting) this.table.move(`0 ${placed}`);
    else if (placed === this.view?.answers[this.correcting - 1]) this.correct(0);
    else this.table.move(`correct ${this.correcting} ${placed}`);
  }

  /** @param {string} key */
  press(key) {
    if (key === "Escape" && this.correcting) {
      this.correct(0);
    } else if (/^\d$/.test(key) && !this.answering.hidden && !this.answering.inert) {
      this.answer(Number(key));
    } else if (this.guessing.hidden || this.guessing.inert) {
      return false;
    } else if (/^\d$/.test(key)) {
      this.addDigit(key);
    } else if (key === "Backspace") {
      this.type(this.typed.value.slice(0, -1));
    } else if (
      key === "Enter" &&
      this.isComplete() &&
      document.activeElement?.matches(".peg, .status, .moves .line button")
    ) {
      this.guessButton.focus({ preventScroll: true });
      this.guess();
    } else {
      return false;
    }
    return true;
  }

  isComplete() {
    return this.typed.value.replace(/\D/g, "").length >= (this.view?.d ?? 0);
  }

  /** @param {string} digit */
  addDigit(digit) {
    if (!this.isComplete()) this.type(this.typed.value + digit);
  }

  /** @param {string} text */
  type(text) {
    this.typed.value = text;
    this.drawRows();
  }

  guess() {
    if (this.typed.value.trim()) this.table.move(this.typed.value);
  }

  hint() {
    if (!(this.game instanceof CodeBreaking)) return;
    const { guess, message } = this.game.hint();
    this.type(String(guess));
    this.table.status.say(message);
  }

  /** Asks again for the answer of `round`. With 0 it goes back to the game as it was. @param {number} round */
  correct(round) {
    this.table.status.focus();
    if (round === 0) return void this.draw();
    this.correcting = round;
    this.drawControls();
    this.table.status.say(
      `Round ${round}: how many digits of ${this.view?.guesses[round - 1]} are in place?`,
    );
  }

  draw() {
    if (!this.game) return false;
    this.view?.free();
    const view = (this.view = this.game.view());
    const playing = view.status === "playing";
    this.correcting = 0;
    this.typed.value = "";
    this.candidates.update(view);
    this.table.status.say(view.message, view.status, playing ? `${view.remaining}.` : "");
    this.drawControls();
    if (!playing && this.game instanceof CodeBreaking) this.review.open(view);
    else this.review.close();
    return playing;
  }

  /** Controls that have no use stay in their places, so that nothing moves under a finger. */
  drawControls() {
    const over = this.view?.status !== "playing";
    this.guessing.hidden = this.game instanceof CodeMaking;
    this.answering.hidden = !this.guessing.hidden;
    this.guessing.inert = over;
    this.answering.inert = over && !this.correcting;
    this.cancel.style.visibility = this.correcting ? "" : "hidden";
    this.drawRows();
  }

  drawRows() {
    if (!this.view) return;
    const change = (/** @type {number} */ round) =>
      button("✎", () => this.correct(round), {
        "aria-label": `Change answer ${round}`,
        "aria-pressed": String(round === this.correcting),
        title: "Change this answer",
      });
    const current = this.view.next_guess ?? this.typed.value.replace(/\D/g, "");
    const extras = (/** @type {number} */ round) =>
      this.game instanceof CodeMaking ? [change(round)] : [];
    this.board.replaceChildren(...rows(this.view, current, extras));
  }
}

export function mastermind() {
  return new Mastermind().nodes();
}
