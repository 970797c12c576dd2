// The referee's answers in words.

import { cardChip } from "./card-art.js";
import { readCard } from "./cards.js";
import { html } from "./dom.js";

/** @import { Finding, HouseRules, Move } from "./types.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069]/;

/** `HAND_SIZE` or `handSize` as `Hand size`. @param {string} name */
export function sayName(name) {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

/** A house rule's value, without the prefix of its enum. @param {string} name @param {unknown} value */
export function sayValue(name, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string") return String(value);
  const prefix = sayName(name).toUpperCase().replaceAll(" ", "_");
  return sayName(value.replace(new RegExp(`^(\\w+_)?${prefix}_`), ""));
}

/** @param {HouseRules} rules */
export function sayHouseRules(rules) {
  const said = Object.entries(rules).map(
    ([name, value]) => `${sayName(name)}: ${sayValue(name, value)}`,
  );
  return said.join(" · ");
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} ruling */
export function rulingBadge(ruling) {
  const word = sayName(ruling.replace("RULING_", ""));
  return html("span", { class: `badge ${word.toLowerCase()}` }, word);
}

/** The name to call each seat by. A name that two seats share gets the seat too. */
export class Names {
  /** @param {string[]} players */
  constructor(players) {
    this.players = players.map((name) => name.trim());
  }

  /** @param {number} seat */
  text(seat) {
    const name = this.players[seat];
    if (!name) return `Seat ${seat}`;
    const isShared = this.players.indexOf(name) !== this.players.lastIndexOf(name);
    return isShared ? `${name} (seat ${seat})` : name;
  }

  /** Isolated, so that a name written right to left cannot turn the sentence round it. @param {number} seat */
  of(seat) {
    return html("bdi", { class: "name" }, this.text(seat));
  }

  /** @param {number[]} seats */
  all(seats) {
    return seats.flatMap((seat, index) => {
      if (index === 0) return [this.of(seat)];
      return [index === seats.length - 1 ? " and " : ", ", this.of(seat)];
    });
  }

  /** A text with names in place of seats, and each name isolated. @param {string} text */
  within(text) {
    const turned = this.players.filter((name) => RIGHT_TO_LEFT.test(name));
    const escaped = turned.map((name) => `|${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}`);
    const seats = "[Ss]eats \\d+(?:, \\d+)*,? and \\d+|[Ss]eat \\d+";
    const parts = text.split(new RegExp(`((?<!\\()\\b(?:${seats})${escaped.join("")})`));
    return parts.flatMap((part, index) => {
      if (index % 2 === 0) return part;
      if (turned.includes(part)) return html("bdi", {}, part);
      const named = (part.match(/\d+/g) ?? []).map(Number);
      const hasNames = named.some((seat) => this.players[seat]) && !this.players.includes(part);
      return hasNames ? this.all(named) : part;
    });
  }
}

/** @param {string[]} cards */
export function chips(cards) {
  return cards.flatMap((card) => [" ", cardChip(card)]);
}

/** @param {unknown} value */
function isCards(value) {
  return Array.isArray(value) && value.every((each) => typeof each === "string" && readCard(each));
}

/**
 * Any part of a message, told from its own field names: for what the referee has put in no sentence.
 * @param {unknown} value @returns {(string | Element)[]}
 */
function sayFields(value) {
  if (isCards(value) || isCards([value])) return chips([value].flat().map(String));
  if (Array.isArray(value))
    return value.flatMap((each, index) => [index ? " |" : "", ...sayFields(each)]);
  if (!value || typeof value !== "object") return [` ${value}`];
  return Object.entries(value).flatMap(([name, each]) => {
    if (each === false || each?.length === 0 || /_UNSPECIFIED$/.test(each)) return [];
    const words = sayName(name).toLowerCase();
    if (each === true) return [` (${words})`];
    if (typeof each === "number") return [` (${words} ${each})`];
    if (typeof each === "string" && /^[A-Z]+_[A-Z_]+$/.test(each))
      return [` (${sayValue(name, each).toLowerCase()})`];
    return sayFields(each);
  });
}

/** A move that no step tells of: a witness, or one that was not judged. @param {Move} move @param {Names} names */
export function sayMove(move, names) {
  if (move.arrange) {
    const { melds, discard } = move.arrange;
    const table = melds.length ? ` into ${counted(melds.length, "meld")}` : "";
    const thrown = discard ? [", discarding", ...chips([discard])] : [];
    return [names.of(move.player ?? 0), ` arranges the table${table}`, ...thrown];
  }
  const [action = "", fields] =
    Object.entries(move).find(([, each]) => typeof each === "object") ?? [];
  return [
    names.of(move.player ?? 0),
    `: ${sayName(action).toLowerCase()}`,
    ...sayFields(fields ?? {}),
  ];
}

/** One of the referee's sentences, with its cards drawn. @param {string} text @param {Names} names */
export function sayText(text, names) {
  return text
    .split(/((?<![\p{L}\p{N}])(?:10|[2-9AJQK])[♠♥♣♦]|[🔺🔷⬛🟡]\d+|⭐)/u)
    .flatMap((part, index) => {
      return index % 2 ? [cardChip(part)] : names.within(part);
    });
}

/** @param {number} score */
export function signed(score) {
  return score < 0 ? `−${-score}` : `${score}`;
}

/** @param {string | undefined} ending */
export function sayEnding(ending) {
  return ending ? sayName(String(ending).replace("ENDING_", "")) : "Not scored";
}

/** The seats of each side, in the order of their first seats. @param {number[]} sides @param {number} count */
export function seatsBySide(sides, count) {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  if (sides.length !== count) return seats.map((seat) => [seat]);
  return [...new Set(sides)].map((side) => seats.filter((seat) => sides[seat] === side));
}

/** Counted from 1, as a player counts. @param {Finding} finding */
export function sayPlace({ roundIndex, earlierMove, moveIndex: proof }) {
  const moveIndex = earlierMove ?? proof;
  const places = [];
  if (roundIndex !== undefined) places.push(`round ${roundIndex + 1}`);
  if (moveIndex !== undefined) places.push(`move ${moveIndex + 1}`);
  return sayName(places.join(", "));
}
