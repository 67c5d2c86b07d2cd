// What the games share: their settings, the seed, the keyboard, and surviving a reload.

import { Seed, Status, element, form } from "./dom.js";
import { recall, save } from "./saved.js";

/**
 * A game is its settings and its moves, so that is all that is saved.
 * @typedef {Record<string, string>} Settings
 * @typedef {{ settings: Settings, moves: string[] }} Played
 *
 * @typedef {object} Game
 * @property {(settings: Settings) => void} deal Starts a game, or throws and changes nothing.
 * @property {(move: string) => void} play Makes a move, or throws and changes nothing.
 * @property {() => boolean} draw Shows the game, and tells whether it goes on.
 * @property {(key: string) => boolean} [press] Takes a key, and tells whether it had a use for it.
 */

export class Table {
  status = new Status();
  seed = new Seed();
  /** @type {Played} */
  #played = { settings: {}, moves: [] };
  #playing = false;

  /**
   * @param {string} name
   * @param {Game} game
   * @param {Record<string, HTMLInputElement | HTMLSelectElement>} controls One for each setting.
   */
  constructor(name, game, controls) {
    this.name = name;
    this.game = game;
    this.controls = controls;
    // A choice from a list takes effect at once. Typed settings wait for Enter or New game.
    for (const control of Object.values(controls)) {
      if (control instanceof HTMLSelectElement)
        control.addEventListener("change", () => this.start());
    }
  }

  /**
   * The whole widget, showing the saved game or else a new one.
   * @param {Node[]} fields @param {Node[]} parts @param {string} firstSeed Without it, a fresh one.
   */
  open(fields, parts, firstSeed = "") {
    const newGame = element("button", {}, "New game");
    // With the focus on the status, a second Enter does nothing and a letter is a guess.
    const submit = () => this.start() && this.status.focus();
    const settings = form("settings line", submit, ...fields, this.seed.field, newGame);
    const root = element("div", {}, settings, ...parts, this.seed.note);
    root.addEventListener("keydown", (event) => this.#route(event));
    const defaults = Object.values(this.controls).map((control) => control.value);
    if (!this.#restore()) {
      // A saved game that was refused may have left its settings behind.
      Object.values(this.controls).forEach((control, index) => (control.value = defaults[index]));
      this.seed.input.value = firstSeed;
      this.start();
    }
    return [root];
  }

  /** Whether the settings were accepted. */
  start() {
    const chosen = Object.entries(this.controls).map(([name, control]) => [name, control.value]);
    const settings = { ...Object.fromEntries(chosen), seed: this.seed.value() };
    return this.status.attempt(() => {
      this.game.deal(settings);
      // A seed is for one game: left in its field, it would deal the same secret again.
      this.seed.input.value = "";
      this.#show({ settings, moves: [] });
    });
  }

  /** @param {string} move */
  move(move) {
    return this.status.attempt(() => {
      this.game.play(move);
      this.#show({ ...this.#played, moves: [...this.#played.moves, move] });
      if (!this.#playing) this.status.focus();
    });
  }

  /** @param {Played} played */
  #show(played) {
    this.#played = played;
    save(this.name, played);
    this.seed.note.textContent = `Seed ${played.settings.seed}`;
    this.#playing = this.game.draw();
  }

  #restore() {
    /** @type {Played | null} */
    const played = recall(this.name);
    if (!played) return false;
    return this.status.attempt(() => {
      for (const [name, control] of Object.entries(this.controls))
        control.value = played.settings[name];
      this.game.deal(played.settings);
      for (const move of played.moves) this.game.play(move);
      this.#show(played);
    });
  }

  /**
   * Keys reach the game from anywhere in the widget but a text field.
   * A list would take a guess for the first letter of a choice, and so replace the game.
   * @param {KeyboardEvent} event
   */
  #route(event) {
    const inField = event.target instanceof HTMLInputElement;
    if (inField || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.game.press?.(event.key)) event.preventDefault();
  }
}
