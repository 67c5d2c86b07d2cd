// The rows of pegs on a Mastermind board.

import { element, range } from "./dom.js";

/** @typedef {import("./guesswork.js").MastermindView} MastermindView */

/** @param {string} digits @param {number} length */
export function pegs(digits, length) {
  const peg = (/** @type {number} */ place) =>
    element("span", { class: "peg", "data-digit": digits[place] ?? "" }, digits[place] ?? "");
  return element("span", { class: "pegs" }, ...range(0, length - 1).map(peg));
}

/** @param {string} label @param {HTMLElement} code @param {(Node | string)[]} answer */
function row(label, code, ...answer) {
  const parts = [
    element("span", { class: "round" }, label),
    code,
    element("span", { class: "answer" }, ...answer),
  ];
  return element("li", {}, ...parts);
}

/**
 * @param {MastermindView} board
 * @param {string} current The digits in the row that is being played.
 * @param {(round: number) => Node[]} extras What to add to a finished row.
 * @param {string} name What the top row calls the code.
 */
export function rows(
  { guesses, answers, rounds, d, status, secret },
  current,
  extras,
  name = "the code",
) {
  const played = (/** @type {number} */ round) => {
    if (round <= guesses.length) {
      const answer = element("span", {}, element("b", {}, String(answers[round - 1])), " in place");
      return row(String(round), pegs(String(guesses[round - 1]), d), answer, ...extras(round));
    }
    const isNext = round === guesses.length + 1 && status === "playing";
    const empty = row(String(round), pegs(isNext ? current : "", d));
    empty.className = isNext ? "current" : "unplayed";
    empty.ariaHidden = "true";
    return empty;
  };
  const top = row("", pegs(secret ?? "?".repeat(d), d), name);
  top.className = "secret";
  return [top, ...range(1, rounds).map(played)];
}
