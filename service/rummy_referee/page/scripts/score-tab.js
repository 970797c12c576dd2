// The Score tab: tap or type a hand, and see what the referee makes of it.

import { get, post } from "./api.js";
import { drawCard, drawSuit, fan } from "./card-art.js";
import { colourOf, RANKS, rankSign, SUITS, sayCard } from "./cards.js";
import { rulesetPath, rulesetPicker } from "./contract.js";
import { curlButton } from "./curl.js";
import { button, field, fill, html, outlet, saveJson } from "./dom.js";
import { houseRuleFields } from "./house-rules.js";
import { heading, loadingTab } from "./tab.js";
import { drawMeld } from "./table.js";
import { counted } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Envelope, HouseRules, Meld } from "./types.js" */

/**
 * @typedef {{points: number, verdict: Envelope,
 *   best?: {melds: Meld[], deadwood: string[], deadwoodPoints: number},
 *   bestOpening?: {melds: Meld[], points: number, opens?: boolean}}} Scored
 */

const SCORE = "v1/hands:score";
const TYPING_PAUSE_MS = 250;

/** Spaces and commas part cards, but not the words of `ten of hearts`. @param {string} text @returns {string[]} */
function splitCards(text) {
  return text.match(/[^\s,;]+(?:\s+of\s+[^\s,;]+)?/gi) ?? [];
}

export function scoreTab() {
  const lead =
    "Tap or type the cards to see their points, the best melds, and whether they can open.";
  return loadingTab(heading("Score a hand", lead), "medium", drawScorer);
}

async function drawScorer() {
  /** @type {HouseRules} */
  let houseRules = {};
  const { ruleset, players } = await rulesetPicker(changeRules);
  let rulesOf = ruleset.value;
  const plain = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const typed = html("input", { type: "text", placeholder: "QH KH JK 10S", ...plain });
  const hand = html("div", { class: "held", role: "group", "aria-label": "The hand" });
  const form = html("div", { class: "house-rules" });
  const summary = html("summary", {}, "House rules");
  const tally = html("div", { class: "tally", role: "status" });
  const details = html("div", { class: "stack" });
  const [showForm, showDetails] = [outlet(form), outlet(details)];

  function changeRules() {
    if (rulesOf !== ruleset.value) houseRules = {};
    rulesOf = ruleset.value;
    showForm(async () => {
      const usual = (await get(rulesetPath(ruleset.value, players.value))).ruleset.houseRules;
      return houseRuleFields(usual, houseRules, score);
    });
    score();
  }

  /** @param {string[]} cards */
  function setCards(cards) {
    typed.value = cards.join(" ");
    score();
  }

  /** @param {number} index */
  function remove(index) {
    setCards(splitCards(typed.value).filter((_, place) => place !== index));
    const left = hand.querySelectorAll("button");
    left[Math.min(index, left.length - 1)]?.focus();
  }

  async function score() {
    const cards = splitCards(typed.value);
    const changed = Object.keys(houseRules).length;
    summary.textContent = changed ? `House rules (${changed} changed)` : "House rules";
    const held = cards.map((card, index) => {
      const attributes = {
        type: "button",
        "aria-label": `Remove ${sayCard(card)}`,
        onclick: () => remove(index),
      };
      return html("button", attributes, drawCard(card));
    });
    fill(
      hand,
      cards.length ? fan(held) : html("p", {}, "Cards appear here. Tap one to take it back."),
    );
    hand.scrollLeft = hand.scrollWidth;
    const request = {
      ruleset: ruleset.value,
      houseRules: { ...houseRules },
      playerCount: Number(players.value),
      cards,
    };
    /** @type {Content} */
    let figures = [];
    const isLatest = await showDetails(async () => {
      if (!cards.length)
        return html("p", { class: "muted" }, "The score appears as you add cards.");
      /** @type {Scored} */
      const scored = await post(SCORE, request).catch((error) => {
        figures = html("p", { class: "problem", "aria-hidden": "true" }, error.message);
        throw error;
      });
      figures = drawFigures(scored, cards.length);
      const save = button("Save verdict", () => saveJson("verdict.json", scored.verdict));
      return [
        drawBest(scored),
        html("div", { class: "actions" }, save, curlButton({ path: SCORE, json: request })),
      ];
    });
    if (isLatest) fill(tally, figures);
  }

  let pause = 0;
  typed.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(score, TYPING_PAUSE_MS);
  });
  changeRules();
  const keypad = drawKeypad(
    (card) => setCards([...splitCards(typed.value), card]),
    [
      button("Undo", () => setCards(splitCards(typed.value).slice(0, -1))),
      button("Clear", () => setCards([])),
    ],
  );
  const entry = html(
    "div",
    { class: "panel entry" },
    html("div", { class: "pickers" }, field("Ruleset", ruleset), field("Players", players)),
    html("details", {}, summary, form),
    hand,
    keypad,
    field("Cards", typed),
  );
  return html(
    "div",
    { class: "scorer" },
    entry,
    tally,
    html("div", { class: "panel best" }, details),
  );
}

/** @param {(card: string) => void} add @param {Element[]} more */
function drawKeypad(add, more) {
  /** @param {string} card @param {string} ink @param {string} sign @param {string} suit */
  const key = (card, ink, sign, suit) => {
    const attributes = {
      type: "button",
      class: `key ink-${ink}`,
      "aria-label": `Add ${/\d/.test(sign) ? sayCard(card).replace(/\w+/, sign) : sayCard(card)}`,
    };
    return html("button", { ...attributes, onclick: () => add(card) }, sign, drawSuit(suit));
  };
  const rows = SUITS.map((suit) =>
    html(
      "div",
      { class: "keys" },
      RANKS.map((rank) => key(rank + suit, colourOf(suit), rankSign(rank), suit)),
    ),
  );
  const last = html("div", { class: "actions" }, key("JK", "joker", "Joker", ""), more);
  return html("div", { class: "keypad", role: "group", "aria-label": "Cards to add" }, rows, last);
}

/** @param {Scored} scored @param {number} count */
function drawFigures({ points, best, bestOpening }, count) {
  /** @param {string | number} value @param {string} label */
  const figure = (value, label) =>
    html("p", {}, html("strong", {}, value), " ", html("span", {}, label));
  const opens = bestOpening?.opens;
  return [
    figure(points, `points in ${counted(count, "card")}`),
    best && figure(best.deadwoodPoints, "left after melds"),
    opens !== undefined && figure(opens ? "Yes" : "No", opens ? "it can open" : "it cannot open"),
  ];
}

/** @param {Scored} scored */
function drawBest({ best, bestOpening }) {
  if (!best)
    return html("p", { class: "muted" }, "Give every card its suit to see the best melds.");
  /** @param {Meld[]} melds */
  const laid = (melds) => html("div", { class: "melds" }, melds.map(drawMeld));
  /** @param {Meld[]} melds */
  const spelled = (melds) => String(melds.map((meld) => meld.cards.join(" ")).sort());
  const isOtherOpening =
    bestOpening?.opens !== undefined && spelled(bestOpening.melds) !== spelled(best.melds);
  return [
    html("h3", {}, "Best melds"),
    best.melds.length
      ? laid(best.melds)
      : html("p", { class: "muted" }, "These cards make no meld."),
    best.deadwood.length > 0 && [
      html("h3", {}, `Left over: ${counted(best.deadwoodPoints, "point")}`),
      fan(best.deadwood.map((card) => drawCard(card))),
    ],
    isOtherOpening && [
      html("h3", {}, `Best opening: ${counted(bestOpening.points, "point")}`),
      laid(bestOpening.melds),
    ],
  ];
}
