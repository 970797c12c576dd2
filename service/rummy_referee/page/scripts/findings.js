// Shows a finding: what happened, the rule, and the move that proves it.

import { drawCard, fan } from "./card-art.js";
import { html } from "./dom.js";
import { sayAction, sayName, sayPlace } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Finding, Move } from "./types.js" */
/** @import { Names } from "./words.js" */

const LEADS = { violation: "", pending: "Still to settle: ", unchecked: "Not checked: " };

/**
 * @param {Finding} finding
 * @param {keyof typeof LEADS} kind
 * @param {Names} names
 * @param {Content} place What to show for where it happened.
 */
export function drawFinding(finding, kind, names, place = sayPlace(finding)) {
  const { code, message, rule, player, witness, cards = [] } = finding;
  const title = html("strong", {}, LEADS[kind], sayName(code).replace(" dead", " Dead"));
  const about = player === undefined ? [] : ["About ", names.of(player), "."];
  const showsCards = kind === "violation" && cards.length > 0 && !witness;
  // The page counts from 1, but the log and the command line count from 0.
  const { roundIndex, moveIndex } = finding;
  const inLog =
    roundIndex === undefined || moveIndex === undefined
      ? ""
      : ` at rounds[${roundIndex}].moves[${moveIndex}]`;
  return html(
    "article",
    { class: `finding ${kind}` },
    html(
      "header",
      {},
      title,
      html("span", { class: "place" }, place),
      html("code", {}, code, inLog),
    ),
    html("p", {}, message ? names.sentence(message) : about),
    showsCards && fan(cards.map((card) => drawCard(card))),
    rule && html("p", { class: "rule" }, html("span", { class: "label" }, "The rule"), " ", rule),
    witness && drawWitness(witness, names),
  );
}

/** @param {Move} move @param {Names} names */
function drawWitness(move, names) {
  const cards = (move.meld ?? move.layOff)?.cards ?? [];
  const label = html("span", { class: "label" }, "A legal move was");
  return html(
    "div",
    { class: "witness" },
    html("p", {}, label, " ", names.of(move.player), " ", sayAction(move)),
    cards.length > 0 && fan(cards.map((card) => drawCard(card))),
  );
}
