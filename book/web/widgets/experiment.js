// The experiment: its settings, which the address keeps, and its results.

import {
  Seed,
  Status,
  box,
  button,
  element,
  field,
  form,
  input,
  numberInput,
  select,
  show,
  submitButton,
} from "./dom.js";
import { strategy_names } from "./guesswork.js";
import { results } from "./results.js";

/** @typedef {import("./worker.js").Settings} Settings */

class Experiment {
  /** @type {Worker | undefined} */
  worker;

  boards = input({ size: "12", value: "6,4 8,5 9,6" });
  games = input({ inputmode: "numeric", size: "7", value: "20" });
  strategy = select(Object.fromEntries(strategy_names().map((name) => [name, name])));
  // Less than the command's default, at which a browser would search for minutes.
  effort = numberInput("0");
  effortField = field("Effort", this.effort);
  seed = new Seed();
  runButton = submitButton("Run");
  progress = element("progress", { max: "1", "aria-label": "Games played" });
  running = box(
    "line running",
    this.progress,
    button("Stop", () => this.finish("Stopped.")),
  );
  status = new Status();
  results = box("results");

  constructor() {
    this.finish("Choose Run to let the computer play.");
    this.strategy.addEventListener("change", () => this.offerEffort());
    this.offerEffort();
    const given = new URLSearchParams(location.search);
    if (!["boards", "games", "strategy", "seed"].some((name) => given.has(name))) return;
    this.boards.value = given.get("boards") ?? this.boards.value;
    this.games.value = given.get("games") ?? this.games.value;
    this.seed.input.value = given.get("seed") ?? "";
    const strategy = given.get("strategy") ?? this.strategy.value;
    if (strategy_names().includes(strategy)) this.strategy.value = strategy;
    this.effort.value = given.get("effort") ?? this.effort.value;
    this.offerEffort();
    this.run(strategy);
  }

  offerEffort() {
    this.effortField.hidden = this.strategy.value !== "lookahead";
  }

  nodes() {
    const fields = [
      field("Boards (n,d)", this.boards),
      field("Games", this.games),
      field("Strategy", this.strategy),
      this.effortField,
      this.seed.field,
    ];
    return [
      form("settings line", () => this.run(this.strategy.value), ...fields, this.runButton),
      this.running,
      this.status.node,
      this.results,
    ];
  }

  /** @param {string} strategy */
  run(strategy) {
    const settings = this.seed.use((seed) => ({
      boards: this.boards.value,
      games: this.games.value,
      strategy,
      ...(this.effortField.hidden ? {} : { effort: this.effort.value }),
      seed,
    }));
    this.worker?.terminate();
    const worker = (this.worker = new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    worker.addEventListener("message", ({ data }) => {
      // A stopped worker's last messages may still be on their way.
      if (worker === this.worker) this.receive(data, settings);
    });
    worker.addEventListener("error", () =>
      this.finish("The experiment did not start. Reload the page to try again.", "refused"),
    );
    worker.postMessage(settings);
    this.progress.removeAttribute("value");
    this.running.hidden = false;
    this.status.say(
      "Playing… A strategy that plans ahead thinks before its first game on a board.",
    );
  }

  /** @param {import("./worker.js").Message} message @param {Settings} settings */
  receive(message, settings) {
    if ("done" in message) {
      this.progress.value = message.done;
    } else if ("refusal" in message) {
      this.finish(message.refusal, "refused");
    } else {
      this.remember(settings);
      const link = element(
        "p",
        { class: "share" },
        element("a", { href: location.href }, "A link to this result"),
      );
      this.results.replaceChildren(...results(message.report), link);
      const wins = message.report.rows.map(
        ({ cells: [board, , percent] }) => `${percent}% on ${board}`,
      );
      this.finish(`The computer won ${wins.join(", ")}.`);
    }
  }

  /** Puts the settings in the address, with the heading above the widget as its anchor. @param {Settings} settings */
  remember(settings) {
    const query = String(new URLSearchParams(settings)).replaceAll("%2C", ",");
    const headings = [...document.querySelectorAll("main :is(h1, h2, h3)[id]")];
    const above = headings.findLast(
      (heading) => heading.compareDocumentPosition(this.results) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    history.replaceState(null, "", `?${query}#${above?.id ?? ""}`);
  }

  /** @param {string} message @param {string} [tone] */
  finish(message, tone) {
    this.worker?.terminate();
    this.worker = undefined;
    show(this.running, false, this.runButton);
    this.status.say(message, tone);
  }
}

export function experiment() {
  return new Experiment().nodes();
}
