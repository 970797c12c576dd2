// Has the referee score a pad's round, and score the later ones again when one is corrected.

import { post } from "./api.js";
import { getRuleset } from "./contract.js";
import { NoAnswer } from "./dom.js";
import { rulesToSend } from "./house-rules.js";
import { namesOf, outAfter } from "./pad.js";
import { fieldsOf, inPlayersWords, inputOf, inputsOf } from "./score-form.js";

/** @import { Draft, Pad, PadRound } from "./pad.js" */
/** @import { Finding, Ruleset } from "./types.js" */

export const SCORE_ROUND = "v1/rounds:score";
const FORFEITED = inputOf("forfeited", "flag", "Forfeited");
export const DEALER = inputOf("dealer", "seat", "Who dealt?");
export const ENDING = inputOf("ending", "choice", "How did the round end?");

/** The referee read the round, and says that it cannot have been played so. */
export class NotAllowed extends Error {
  /** @param {Finding[]} violations */
  constructor(violations) {
    super(`${violations[0].message}.`);
    this.violations = violations;
  }
}

/** Every question that the pad asks. @param {Ruleset} ruleset */
export function questionsOf(ruleset) {
  return {
    round: [...inputsOf(ruleset, "round"), ENDING, DEALER],
    seat: [...ruleset.handInputs, ...inputsOf(ruleset, "seat"), FORFEITED],
  };
}

/** @param {Pad} pad @param {PadRound[]} earlier @param {Draft} draft @param {Ruleset} ruleset Under the draft's house rules. */
export function requestOf(pad, earlier, { entries, houseRules }, ruleset) {
  const before = earlier.at(-1)?.standings;
  const { round, seat: ofSeat } = questionsOf(ruleset);
  const hands = pad.players.map((_, seat) =>
    before?.out.includes(seat) ? { out: true } : fieldsOf(ofSeat, entries, ruleset, seat),
  );
  const prior = before && {
    priorTotals: before.totals,
    priorWins: before.wins,
    priorRounds: before.roundsPlayed,
    priorRejoins: pad.players.map(
      (_, seat) => earlier.filter(({ rejoined }) => seat in rejoined).length,
    ),
  };
  return {
    ruleset: pad.ruleset,
    houseRules: rulesToSend(ruleset, houseRules),
    hands,
    ...fieldsOf(round, entries, ruleset),
    ...prior,
    explain: true,
    strict: true,
  };
}

/** @param {Pad} pad @param {PadRound[]} earlier @param {Draft} draft @param {number[]} rejoins @returns {Promise<PadRound>} */
export async function scoreRound(pad, earlier, draft, rejoins = []) {
  const { entries, houseRules } = draft;
  const ruleset = await getRuleset(pad.ruleset, pad.players.length, houseRules);
  const request = requestOf(pad, earlier, draft, ruleset);
  const asked = Object.values(questionsOf(ruleset)).flat();
  const answer = await post(SCORE_ROUND, {
    ...request,
    rejoins,
    verdictMode: "VERDICT_MODE_NONE",
  }).catch((error) => inPlayersWords(error, asked, namesOf(pad)));
  const { violations, result, melds, bonuses, bonusWorkings, leaders, standings } = answer;
  if (!result) throw new NotAllowed(violations);
  const rejoined = Object.fromEntries(rejoins.map((seat) => [seat, standings.totals[seat]]));
  const scored = { result, melds, bonuses, bonusWorkings, leaders, standings, rejoined };
  return { entries, houseRules, sides: ruleset.sides, ...scored };
}

/** @param {Pad} pad @param {number} seat */
export async function withRejoin(pad, seat) {
  const [earlier, last] = [pad.rounds.slice(0, -1), pad.rounds[pad.rounds.length - 1]];
  const rejoins = [...Object.keys(last.rejoined).map(Number), seat];
  return [...earlier, await scoreRound(pad, earlier, last, rejoins)];
}

/**
 * @typedef {{round: number, seat: number, standings: PadRound["standings"]}} LostRejoin
 * @typedef {{rounds: PadRound[], rejoins: LostRejoin[], lost?: {round: number, why: string}}} Corrected
 */

/**
 * The rounds with one of them corrected or, with no draft, taken out. If a later one cannot stand
 * any more, they stop before it, and `lost` says which it is and why. `rejoins` are those that
 * the rounds which stay no longer have.
 * @param {Pad} pad @param {number} at @param {Draft} [draft]
 * @returns {Promise<Corrected>}
 */
export async function withCorrection(pad, at, draft) {
  const rounds = pad.rounds.slice(0, at);
  /** @type {LostRejoin[]} */
  const rejoins = [];
  /** @param {number} round @param {Draft} entered */
  const keep = async (round, entered) => {
    const old = pad.rounds[round];
    const scored = await scoreAgain(pad, rounds, entered, old);
    rounds.push(scored);
    for (const seat of Object.keys(old.rejoined).map(Number))
      if (!(seat in scored.rejoined)) rejoins.push({ round, seat, standings: scored.standings });
  };
  if (draft) await keep(at, draft);
  for (let round = at + 1; round < pad.rounds.length; round++) {
    try {
      checkSeats(pad, outAfter(pad.rounds.slice(0, round)), rounds);
      await keep(round, pad.rounds[round]);
    } catch (error) {
      if (error instanceof NoAnswer || !(error instanceof Error)) throw error;
      return { rounds, rejoins, lost: { round, why: error.message } };
    }
  }
  return { rounds, rejoins };
}

/** Those who rejoined after it do so again, if it still puts them out and they still may. @param {Pad} pad @param {PadRound[]} earlier @param {Draft} draft @param {PadRound} old */
async function scoreAgain(pad, earlier, draft, old) {
  const scored = await scoreRound(pad, earlier, draft);
  const rejoins = scored.standings.mayRejoin.filter((seat) => seat in old.rejoined);
  return rejoins.length ? scoreRound(pad, earlier, draft, rejoins) : scored;
}

/** A round has no hand for a seat that was out of it. @param {Pad} pad @param {number[]} wereOut @param {PadRound[]} earlier */
function checkSeats(pad, wereOut, earlier) {
  if (earlier.at(-1)?.standings.over) throw new Error("The match is over before it.");
  const [names, out] = [namesOf(pad), outAfter(earlier)];
  for (const seat of pad.players.keys()) {
    if (out.includes(seat) === wereOut.includes(seat)) continue;
    const why = out.includes(seat)
      ? "played in it, but would be out of the match by then"
      : "did not play in it, but would still be in the match";
    throw new Error(`${names.text(seat)} ${why}.`);
  }
}
