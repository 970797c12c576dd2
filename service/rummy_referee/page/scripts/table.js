// Draws one position as a card table.

import { drawBack, drawCard, fan } from "./card-art.js";
import { physical, placeInHand, takeOut } from "./cards.js";
import { html } from "./dom.js";
import { counted, sayName } from "./words.js";

/** @import { Mark } from "./card-art.js" */
/** @import { Finding, Meld, Move, Result, State } from "./types.js" */
/** @import { Names } from "./words.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {Move[]} applied The move that led here.
 * @property {Finding[]} faults The violations that happen here.
 * @property {Move} [refused] The move that broke a rule, and so was not made.
 * @property {Result} [result]
 * @property {string[]} [deck] For a deal that does not stand, the deck that the log gives.
 */

// These findings' cards are elsewhere, and a twin in the hand must not take the blame.
const NOT_IN_HAND = [
  "INITIAL_MELD_SHORT",
  "CARD_NOT_HELD",
  "WRONG_CARD_DRAWN",
  "BAD_RESHUFFLE",
  "BAD_CUT",
];
const MOST_BACKS = 30;
const DISCARDS_IN_SIGHT = 5;

/** @param {Scene} scene @param {Names} names @param {boolean} hasPiles */
export function drawTable(scene, names, hasPiles) {
  const { state, deck } = scene;
  if (deck && !state.players.length) return drawDeck(deck, scene.faults);
  const seats = state.players.map((_, seat) => drawSeat(scene, seat, names));
  const far = Math.ceil(seats.length / 2);
  const melds = state.melds.map((meld, index) => {
    const owner = meld.owner === undefined ? "" : `, laid by ${names.text(meld.owner)}`;
    return drawTableMeld(scene, meld, index, owner);
  });
  const isBare = !hasPiles && melds.length === 0;
  return html(
    "div",
    { class: `felt seats-${seats.length}`, role: "group", "aria-label": "The table" },
    html("div", { class: "seats" }, seats.slice(0, far)),
    html(
      "div",
      { class: "centre" },
      hasPiles && drawPiles(scene),
      melds,
      isBare && html("p", { class: "bare" }, "No melds yet"),
    ),
    html("div", { class: "seats" }, seats.slice(far)),
  );
}

/** @param {string[]} deck @param {Finding[]} faults */
function drawDeck(deck, faults) {
  const named = faults.flatMap((fault) => fault.cards ?? []);
  const cards = deck.map((card) => drawCard(card, named.includes(physical(card)) ? "fault" : ""));
  const caption = deck.length
    ? "The deck as logged, top card first"
    : "The log gives only seeds for this deal.";
  return html("figure", { class: "felt" }, fan(cards), html("figcaption", {}, caption));
}

/** Marks one copy for each card named. @param {string[]} cards @param {string[]} named @param {Mark} mark */
function drawMarked(cards, named, mark) {
  const left = [...named];
  return cards.map((card) => drawCard(card, takeOut(left, card) ? mark : ""));
}

/** @param {Move | undefined} move */
function cardsOf(move) {
  const single = (move?.discard ?? move?.knock)?.card;
  return (move?.meld ?? move?.layOff ?? move?.switchJoker)?.cards ?? (single ? [single] : []);
}

/** The cards that a move brought into a hand, or into sight. @param {Move} move */
function cardsGained(move) {
  if (move.draw?.card) return [move.draw.card];
  return move.switchJoker?.cards.map(() => "JK") ?? move.show?.cards ?? [];
}

/** @param {Scene} scene @param {number} seat */
function drawHand({ state, applied, faults, refused }, seat) {
  const hand = [...state.players[seat].hand];
  let hidden = state.players[seat].hiddenCards;
  const own = faults.filter((fault) => (fault.player ?? seat) === seat);
  const named = own.flatMap((fault) =>
    NOT_IN_HAND.includes(fault.code) ? [] : (fault.cards ?? []),
  );
  const isUnnamed = refused?.player === seat && own.some((fault) => !fault.cards?.length);
  const isShortLay = !refused?.discard && own.some((fault) => fault.code === "INITIAL_MELD_SHORT");
  let atFault = isUnnamed || isShortLay ? cardsOf(refused) : named;
  // A card dealt too often is nobody's fault in particular, so every copy is marked.
  if (own.some((fault) => fault.code === "BAD_DEAL" && fault.player === undefined)) {
    atFault = hand.filter((card) => named.includes(physical(card)));
  }
  // A witness is a play that the hand held, so cards of it that were shown only later are turned up.
  const known = [...hand];
  const shownLater = own.flatMap((fault) => (fault.witness ? (fault.cards ?? []) : []));
  for (const card of shownLater.filter((each) => !takeOut(known, each)).slice(0, hidden)) {
    hand.push(card);
    hidden -= 1;
  }
  hand.sort((one, other) => placeInHand(one) - placeInHand(other));
  const gained = applied.filter((move) => move.player === seat).flatMap(cardsGained);
  const faces = atFault.length
    ? drawMarked(hand, atFault, "fault")
    : drawMarked(hand, gained, "moved");
  return fan([...faces, ...Array.from({ length: Math.min(hidden, MOST_BACKS) }, drawBack)]);
}

/** @param {Scene} scene @param {number} seat @param {Names} names */
function drawSeat(scene, seat, names) {
  const { state, result, faults, applied } = scene;
  const { hand, hiddenCards, dead, forfeited } = state.players[seat];
  const isAtFault = faults.some((fault) => fault.player === seat);
  const isActive = !result && (applied.at(-1)?.player ?? state.toMove) === seat;
  const tags = [
    state.dealer === seat && "Dealer",
    state.knocker === seat && "Knocked",
    dead && "Dead",
    forfeited && "Forfeited",
    !applied.length && !result && state.toMove === seat && "To move",
    result?.winners.includes(seat) && "Won",
  ];
  const count = [
    names.players[seat] && `seat ${seat}`,
    counted(hand.length + hiddenCards, "card") + (hiddenCards ? `, ${hiddenCards} hidden` : ""),
    result && `scores ${result.scores[seat]}${result.partial ? " on known cards" : ""}`,
  ];
  const mood = isAtFault ? "at-fault" : isActive ? "active" : "";
  return html(
    "div",
    { class: `seat ${mood}`, role: "group", "aria-label": names.text(seat) },
    html(
      "header",
      {},
      names.of(seat),
      tags.map((tag) => tag && html("span", { class: "tag" }, tag)),
      html("span", { class: "count" }, count.filter(Boolean).join(" · ")),
    ),
    drawHand(scene, seat),
  );
}

/** @param {Scene} scene @param {Meld} meld @param {number} index @param {string} owner */
function drawTableMeld({ state, applied, faults, refused }, meld, index, owner) {
  const moved = applied.flatMap((move) => {
    if (move.knock || (move.meld && index === state.melds.length - 1)) return meld.cards;
    return (move.layOff ?? move.switchJoker)?.meld === index ? cardsOf(move) : [];
  });
  const aimedAt = [refused, ...faults.map((fault) => fault.witness)];
  const isAimedAt = aimedAt.some((move) => (move?.layOff ?? move?.switchJoker)?.meld === index);
  const isNew = index >= state.melds.length - (state.turn?.newMelds ?? 0);
  const isShort = isNew && faults.some((fault) => fault.code === "INITIAL_MELD_SHORT");
  const caption = meld.kind ? `Meld ${index}` : "Best reply";
  const label = (meld.kind ? `Meld ${index}, ${kindOf(meld)}` : caption) + owner;
  return html(
    "figure",
    { class: `meld ${isAimedAt ? "at-fault" : ""}`, "aria-label": label, title: label },
    fan(
      isShort
        ? drawMarked(meld.cards, meld.cards, "fault")
        : drawMarked(meld.cards, moved, "moved"),
    ),
    html("figcaption", {}, caption),
  );
}

/** @param {Meld} meld */
function kindOf(meld) {
  return (meld.kind ?? "").replace("MELD_KIND_", "").toLowerCase();
}

/** A meld away from any table, with what it is worth. @param {Meld} meld */
export function drawMeld(meld) {
  const caption = `${sayName(kindOf(meld))} worth ${meld.points}`;
  const cards = meld.cards.map((card) => drawCard(card));
  return html("figure", { class: "meld" }, fan(cards), html("figcaption", {}, caption));
}

/** @param {Scene} scene */
function drawPiles({ state, applied }) {
  const { stockSize, discards, hiddenDiscards } = state;
  const wasThrown = applied.some((move) => move.discard ?? move.knock?.card);
  const inSight = discards.slice(-DISCARDS_IN_SIGHT);
  const thrown = inSight.map((card, index) =>
    drawCard(card, wasThrown && index === inSight.length - 1 ? "moved" : ""),
  );
  /** @param {string} caption @param {Element[]} cards */
  const pile = (caption, cards) =>
    html(
      "figure",
      { class: "meld" },
      fan(cards.length ? cards : [html("span", { class: "card gap" })]),
      html("figcaption", {}, caption),
    );
  return html(
    "div",
    { class: "piles" },
    stockSize !== undefined && pile(`Stock · ${stockSize}`, stockSize ? [drawBack()] : []),
    pile(`Discards · ${discards.length + hiddenDiscards}`, thrown),
  );
}
