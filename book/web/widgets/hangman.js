// Hangman: a gallows, the word so far, and a key for each letter.

import {
  box,
  button,
  element,
  field,
  form,
  input,
  select,
  show,
  submitButton,
  svgAddress,
} from "./dom.js";
import { HangmanGame, alphabets } from "./guesswork.js";
import { recall, save } from "./saved.js";
import { Table } from "./table.js";

/** @param {string} text */
function characters(text) {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** A group of tiles for each word, so that a line breaks only after a space or a hyphen. @param {string} pattern */
function tiles(pattern) {
  const tile = (/** @type {string} */ letter) => element("span", { "data-letter": letter }, letter);
  const words = pattern.split(/(?<=[ -])/).map(characters);
  const longest = Math.max(...words.map((word) => word.length));
  return words.map((word) =>
    element("span", { class: "part", style: `--length: ${longest}` }, ...word.map(tile)),
  );
}

class Hangman {
  /** @type {HangmanGame | undefined} There is none while the board waits for a friend's word. */
  game;
  /** @type {Map<string, HTMLButtonElement>} */
  keys = new Map();
  message = "";

  mode = select({ random: "a random one", typed: "typed by a friend", evil: "evil mode" });
  // Masked by its style: a password field would refuse other scripts, and offer to save the word.
  secret = input({ class: "masked", size: "12" });
  secretField = field("Secret word", this.secret);
  alphabets = new Map(alphabets().map(({ name, letters }) => [name, letters]));
  alphabet = select(Object.fromEntries([...this.alphabets.keys()].map((name) => [name, name])));
  alphabetField = field("Keys", this.alphabet);
  alphabetNote = element(
    "p",
    { class: "aside" },
    "The keys are the same for every word. For another script, choose other keys or type in the box.",
  );
  table = new Table("hangman", this, { mode: this.mode, secret: this.secret });
  gallows = element("img", { class: "gallows" });
  word = element("p", { class: "word", role: "img", dir: "auto" });
  misses = element("p", { class: "count" });
  board = box("table scaffold", this.gallows, box("", this.word, this.misses));
  typed = input({ size: "10" });
  pad = element("div", { class: "pad letters", role: "group", "aria-label": "Letters" });
  moves = form(
    "moves",
    () => this.typed.value.trim() && this.table.move(this.typed.value),
    this.pad,
    box(
      "line",
      field("Letter or word", this.typed),
      submitButton("Guess"),
      button("Hint", () => this.table.status.say(this.game?.hint() ?? "")),
    ),
    this.alphabetNote,
  );

  nodes() {
    const chosen = recall("hangman keys");
    if (this.alphabets.has(chosen)) this.alphabet.value = chosen;
    this.alphabet.addEventListener("change", () => {
      save("hangman keys", this.alphabet.value);
      this.makeKeys();
      this.draw();
    });
    return this.table.open(
      [field("Word", this.mode), this.alphabetField, this.secretField],
      [this.board, this.table.status.node, this.moves],
    );
  }

  /** @param {import("./table.js").Settings} settings */
  deal({ mode, secret, seed }) {
    const typed = mode === "typed";
    const fromList = mode === "evil" ? HangmanGame.evil : HangmanGame.random;
    const game = !typed ? fromList(seed) : secret ? HangmanGame.typed(secret) : undefined;
    this.game?.free();
    this.game = game;
    this.secret.value = "";
    // During play, the field would take a guess for a new word.
    show(this.secretField, !game, this.table.status.node);
    this.alphabetField.hidden = this.alphabetNote.hidden = !typed;
    this.table.seed.field.hidden = this.table.seed.note.hidden = typed;
    this.makeKeys();
    this.message = "Guess a letter.";
  }

  makeKeys() {
    const [own] = this.alphabets.values();
    const letters = this.alphabetField.hidden ? own : this.alphabets.get(this.alphabet.value);
    this.keys = new Map(
      [...(letters ?? "")].map((letter) => [letter, button(letter, () => this.table.move(letter))]),
    );
    this.pad.replaceChildren(...this.keys.values());
  }

  /** @param {string} move */
  play(move) {
    this.message = this.game?.guess(move) ?? "";
  }

  /** @param {string} key */
  press(key) {
    if (!/^\p{L}$/u.test(key)) return false;
    // While the board waits, the letter goes on to the field of the secret word.
    if (!this.game) this.secret.focus();
    else if (!this.moves.inert) this.table.move(key);
    return this.game !== undefined;
  }

  draw() {
    this.board.hidden = this.moves.hidden = !this.game;
    if (!this.game) {
      this.table.status.say(
        "Type the secret word while the guesser looks away, then choose New game.",
      );
      return false;
    }
    const { svg, alt, pattern, right, wrong, status, verdict } = this.game.view();
    Object.assign(this.gallows, { src: svgAddress(svg), alt });
    const said = characters(pattern).map(
      (letter) => ({ "*": "blank", " ": "space" })[letter] ?? letter,
    );
    const spoken = `The word: ${said.join(", ")}.`;
    this.word.ariaLabel = spoken;
    this.word.replaceChildren(...tiles(pattern));
    this.misses.textContent = wrong.length > 0 ? `Missed: ${wrong.join(" ")}` : "No misses.";
    for (const [letter, key] of this.keys) {
      const mark = right.includes(letter) ? "right" : wrong.includes(letter) ? "wrong" : "";
      key.dataset.verdict = mark;
      key.ariaLabel = mark ? `${letter}, ${mark}` : letter;
    }
    this.typed.value = "";
    const playing = status === "playing";
    if (playing) this.table.status.say(`${this.message} ${verdict}`, status, spoken);
    else this.table.status.say(verdict, status);
    this.moves.inert = !playing;
    return playing;
  }
}

export function hangman() {
  return new Hangman().nodes();
}
