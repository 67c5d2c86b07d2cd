// Memory: one button for each card.

import {
  Seed,
  Status,
  box,
  button,
  element,
  field,
  form,
  numberInput,
  range,
  select,
  svgAddress,
} from "./dom.js";
import { MemoryGame, card_svg } from "./guesswork.js";

class Memory {
  /** @type {MemoryGame | undefined} */
  game;
  /** @type {{ card: HTMLButtonElement, image: HTMLImageElement }[]} */
  places = [];

  pairs = numberInput("5");
  players = select({ 1: "one", 2: "two" });
  seed = new Seed();
  score = element("p", { class: "count" });
  cards = box("cards");
  status = new Status();

  constructor() {
    this.cards.addEventListener("keydown", (event) => this.moveFocus(event));
    this.start();
  }

  nodes() {
    const fields = [field("Pairs", this.pairs), field("Players", this.players), this.seed.field];
    return [
      form("settings line", () => this.start(), ...fields, element("button", {}, "New game")),
      box("table felt", this.score, this.cards),
      this.status.node,
      this.seed.note,
    ];
  }

  start() {
    this.status.attempt(() => {
      const game = this.seed.use(
        (seed) => new MemoryGame(this.pairs.value, this.players.value === "2", seed),
      );
      this.game?.free();
      this.game = game;
      const size = game.cards().length;
      this.places = range(1, size).map((number) => {
        const image = element("img", { alt: "", draggable: "false" });
        const card = button(image, () => this.flip(number), { class: "card" });
        card.append(element("span", {}, String(number)));
        return { card, image };
      });
      this.cards.style.setProperty("--columns", String(size <= 20 ? 5 : 9));
      this.cards.replaceChildren(...this.places.map(({ card }) => card));
      this.draw(game, "Pick a card.");
    });
  }

  /** @param {number} number */
  flip(number) {
    const game = this.game;
    if (game) this.status.attempt(() => this.draw(game, game.flip(number)));
  }

  /** @param {MemoryGame} game @param {string} message */
  draw(game, message) {
    game.cards().forEach(({ face, label, state }, index) => {
      const { card, image } = this.places[index];
      if (card.dataset.state === state) return;
      image.src = svgAddress(card_svg(face));
      card.ariaLabel = label;
      card.dataset.state = state;
    });
    this.score.textContent = game.verdict();
    if (game.is_over()) this.status.say(game.verdict(), "won");
    else this.status.say(message, "playing", game.verdict());
  }

  /** @param {KeyboardEvent} event */
  moveFocus(event) {
    const columns = getComputedStyle(this.cards).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.places[this.places.findIndex(({ card }) => card === event.target) + step]?.card.focus();
  }
}

export function memory() {
  return new Memory().nodes();
}
