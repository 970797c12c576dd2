// What the pad says while one of its rounds is being corrected.

import { button, html, question, singly } from "./dom.js";
import { houseRuleForm } from "./house-rules.js";
import { namesOf, roundsBefore } from "./pad.js";

/** @import { Pad } from "./pad.js" */
/** @import { Corrected, LostRejoin } from "./pad-scoring.js" */
/** @import { HouseRules, Ruleset } from "./types.js" */

/**
 * @param {NonNullable<Pad["correction"]>} correction @param {number} rounds @param {Ruleset} usual
 * @param {(houseRules: HouseRules, rule: string) => void} onchange @param {() => void} cancel
 */
export function drawCorrecting({ round, houseRules }, rounds, usual, onchange, cancel) {
  const title = html("h3", {}, `Correcting round ${round + 1}`);
  const later = round + 1 < rounds && " The later rounds stay, and are added up again.";
  return [
    html("div", { class: "row spread" }, title, button("Cancel", singly(cancel))),
    html("p", { class: "muted" }, "It keeps the house rules that it was played under.", later),
    houseRuleForm(usual, houseRules, onchange, "This round’s house rules"),
  ];
}

/**
 * @param {Pad} pad @param {Corrected} corrected
 * @param {() => unknown} save @param {() => unknown} goBack @param {boolean} isRemoval
 */
export function askBeforeLosing(pad, { lost, rejoins }, save, goBack, isRemoval) {
  const names = namesOf(pad);
  const words = [isRemoval && html("p", {}, `Remove round ${roundsBefore(pad).length + 1}?`)];
  let yes = isRemoval ? "Remove it" : "Save it";
  for (const rejoin of rejoins) words.push(html("p", {}, names.of(rejoin.seat), sayLost(rejoin)));
  if (lost) {
    const [first, last] = [lost.round + 1, pad.rounds.length];
    const why = names.within(lost.why);
    words.push(html("p", {}, `Round ${first} could not stand after that. `, why));
    yes += `, and drop ${first < last ? `rounds ${first} to ${last}` : `round ${first}`}`;
  }
  return question(words, [yes, save], ["Go back", goBack]);
}

/** What follows the player's name. @param {LostRejoin} rejoin */
function sayLost({ round, seat, standings: { out, over, totals } }) {
  const after = `after round ${round + 1}`;
  if (over) return ` could no longer rejoin ${after}, because the match would be over.`;
  return out.includes(seat)
    ? ` could no longer rejoin ${after}, because the house rules would not allow it on those totals.`
    : ` would no longer be out ${after}, and so would stay on ${totals[seat]} and not rejoin.`;
}
