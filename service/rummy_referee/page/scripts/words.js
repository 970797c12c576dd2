// The referee's answers in words.

import { cardChip } from "./card-art.js";
import { html } from "./dom.js";

/** @import { Finding, HouseRules, Move, Result } from "./types.js" */

/** `INITIAL_MELD_SHORT` or `initialMeld` as `Initial meld …`. @param {string} name */
export function sayName(name) {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

/** A house rule's value, without the prefix of its enum. @param {string} name @param {unknown} value */
export function sayValue(name, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string") return String(value);
  return sayName(value.slice(sayName(name).length + 1) || value);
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
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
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

  /** One of the referee's sentences, with names in place of seats. @param {string} message */
  sentence(message) {
    const parts = `${message}.`.split(/\b([Ss]eat \d+)/);
    return parts.map((part, index) => {
      const seat = Number(part.slice(5));
      return index % 2 && this.players[seat] ? this.of(seat) : part;
    });
  }
}

/** @param {string[]} cards */
export function chips(cards) {
  return cards.flatMap((card) => [" ", cardChip(card)]);
}

/** What a move does, without who makes it. @param {Move} move @returns {(string | Element)[]} */
export function sayAction(move) {
  const { draw, meld, layOff, switchJoker, discard, reshuffle, show, knock } = move;
  if (draw) {
    const pile = draw.pile === "PILE_STOCK" ? "stock" : "discards";
    return ["draws", ...chips(draw.card ? [draw.card] : []), ` from the ${pile}`];
  }
  if (meld) return ["melds", ...chips(meld.cards)];
  if (layOff) return ["lays off", ...chips(layOff.cards), ` on meld ${layOff.meld}`];
  if (switchJoker) {
    return ["switches", ...chips(switchJoker.cards), ` for a joker in meld ${switchJoker.meld}`];
  }
  if (discard) return ["discards", ...chips([discard.card])];
  if (reshuffle) return [`shuffles ${counted(reshuffle.stock.length, "discard")} into a new stock`];
  if (show) return ["shows", ...chips(show.cards)];
  if (knock) {
    const melds = knock.melds.flatMap((each, index) => [
      index ? " ·" : ", with",
      ...chips(each.cards),
    ]);
    return [
      knock.card ? "knocks on" : "knocks",
      ...chips(knock.card ? [knock.card] : []),
      ...melds,
    ];
  }
  if (move.endTurn) return ["ends the turn"];
  if (move.dead) return ["declares Dead"];
  return [move.forfeit ? "forfeits" : "passes"];
}

/** @param {Result} result @param {Names} names */
export function sayResult(result, names) {
  const ending = `${sayName((result.ending ?? "").replace("ENDING_", ""))}. `;
  if (result.winners.length) return [ending, ...names.all(result.winners), " won the round."];
  return [ending, result.partial ? "Hidden cards decide who won." : "Nobody won."];
}

/** Counted from 1, as a player counts. @param {Finding} finding */
export function sayPlace({ roundIndex, moveIndex }) {
  const places = [];
  if (roundIndex !== undefined) places.push(`round ${roundIndex + 1}`);
  if (moveIndex !== undefined) places.push(`move ${moveIndex + 1}`);
  return sayName(places.join(", "));
}
