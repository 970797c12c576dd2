// Shows what a verified payload says. It is read leniently: a newer referee may have signed it.

import { cardChip } from "./card-art.js";
import { facts, html } from "./dom.js";
import { drawFinding } from "./findings.js";
import { chips, counted, Names, rulingBadge, sayAction, sayName, sayValue } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Finding, Meld, Move, Result } from "./types.js" */

const CALLS = new Map([
  ["validateMove", "A ruling on moves"],
  ["auditGame", "An audit of a game"],
  ["scoreHand", "The score of a hand"],
  ["scoreRound", "The score of a round"],
]);

/** @param {any} payload @param {string} keyid @param {boolean} isShareable */
export function drawVerdict(payload, keyid, isShareable) {
  const [call = "", title = "A call that this page does not know"] =
    [...CALLS].find(([name]) =>
      isShareable ? name.toLowerCase() === payload.rpc?.toLowerCase() : payload[name],
    ) ?? [];
  const { request = {}, response = {} } = isShareable
    ? { request: payload, response: payload }
    : (payload[call] ?? {});
  const names = new Names(request.players ?? []);
  const base = payload.baseRuleset ? `, based on ${payload.baseRuleset}` : "";
  const rows = facts([
    ["What", isShareable ? `${title}, shareable: no face-down card is in it` : title],
    ["Ruling", typeof response.ruling === "string" && rulingBadge(response.ruling)],
    ["Ruleset", request.ruleset && request.ruleset + base],
    ["Reference", request.reference && html("bdi", {}, request.reference)],
    ["Players", names.players.length > 0 && names.all(names.players.map((_, seat) => seat))],
    ...askedRows(request, names),
    ...answerRows(response, names, call === "scoreHand"),
    ["Issuer", payload.issuer && html("bdi", {}, payload.issuer)],
    ["Signed at", payload.issuedAt?.replace("T", " ").replace("Z", " UTC")],
    ["Key", html("code", {}, keyid)],
    ["Referee", payload.refereeVersion && `rummy-referee ${payload.refereeVersion}`],
    ["Full verdict’s SHA-256", payload.verdictSha256 && html("code", {}, payload.verdictSha256)],
  ]);
  /** @param {Finding[] | undefined} found @param {"violation" | "pending" | "unchecked"} kind */
  const findings = (found, kind) => found?.map((each) => drawFinding(each, kind, names));
  const rules = Object.entries(payload.rules ?? {}).map(([name, value]) => {
    const isAsked = name in (request.houseRules ?? {});
    const label = html("span", {}, sayName(name), isAsked && " (set by the caller)");
    return html("li", { class: "house-rule" }, label, html("strong", {}, sayValue(name, value)));
  });
  const whole = html("pre", { tabindex: 0 });
  const ontoggle = () => whole.replaceChildren(JSON.stringify(payload, null, 2));
  return [
    rows,
    findings(response.violations, "violation"),
    findings(response.pending, "pending"),
    findings(response.unchecked, "unchecked"),
    html("h3", {}, "House rules in force"),
    html("ul", { class: "house-rules" }, rules),
    html("details", { ontoggle }, html("summary", {}, "Everything that was signed"), whole),
    html(
      "p",
      { class: "muted" },
      "This proves what the referee ruled on that input, not that the input is true. Names and references are the caller’s words.",
    ),
  ];
}

/** @param {{moves?: Move[], cards?: string[], rounds?: object[]}} request @param {Names} names @returns {[string, Content][]} */
function askedRows({ moves, cards, rounds }, names) {
  return [
    ["Moves", moves?.map((move) => html("div", {}, names.of(move.player), " ", sayAction(move)))],
    ["Cards", Boolean(cards?.length) && chips(cards ?? [])],
    ["Length", rounds && counted(rounds.length, "round")],
  ];
}

/**
 * @param {{points?: number, totals?: number[], melds?: Meld[], result?: Result, results?: Result[],
 *   topDiscard?: string}} response
 * @param {Names} names @param {boolean} isOneHand @returns {[string, Content][]}
 */
function answerRows(
  { points, totals = [], melds = [], result, results, topDiscard },
  names,
  isOneHand,
) {
  /** @param {number[]} scores */
  const bySeat = (scores) =>
    scores.length > 0 &&
    scores.map((score, seat) => [seat > 0 && " · ", names.of(seat), `: ${score}`]);
  const round = result ?? (results?.length === 1 ? results[0] : undefined);
  return [
    ["Melds", melds.length > 0 && melds.map((meld) => html("div", {}, chips(meld.cards)))],
    ["Top discard", topDiscard && cardChip(topDiscard)],
    [round?.partial ? "Scores, of known cards" : "Scores", bySeat(round?.scores ?? [])],
    isOneHand
      ? ["Points", points ?? totals[0]]
      : ["Totals", totals.some(Boolean) && bySeat(totals)],
  ];
}
