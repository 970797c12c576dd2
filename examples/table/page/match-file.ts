// The one file that a player saves of a match, and the check of it, which asks no server.

import { equals, toJson } from "@bufbuild/protobuf";
import { NotGenuineError, Ruling, Verifier } from "rummy-referee";
import * as v1 from "rummy-referee/v1";
import type { Seat } from "./seats.js";

/** `rummy-referee verify` reads this too. */
export interface MatchFile {
  verdict?: v1.EnvelopeJson;
  receipts: v1.EnvelopeJson[];
  seeds: string[];
  keys: Seat["keys"];
}

export interface Checked {
  moves: number;
  deals: number;
  /** Those that used the player's seed, and whose commitments were never replaced. */
  fairDeals: number;
}

function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new NotGenuineError(otherwise);
}

/** Holds the verdict's log against the receipts and the seeds. */
export async function checkMatch(file: MatchFile, keys: Seat["keys"]): Promise<Checked> {
  const verifier = new Verifier({ keys: JSON.stringify({ keys }) });
  const { call, rules } = await verifier.open(file.verdict);
  insist(call.case === "auditGame", "The verdict is not an audit");
  const { request: log, response: audit } = call.value;
  insist(
    log && audit?.ruling === Ruling.LEGAL,
    "The verdict does not say that the match was legal",
  );
  const receipts = await Promise.all(
    file.receipts.map((each, at) =>
      verifier.openReceipt(each, { previous: file.receipts[at - 1] }),
    ),
  );
  const [first, last] = [receipts[0], receipts.at(-1)];
  insist(first?.sequence === 0 && last?.over, "The first or the last receipt is missing");
  const isSameTable =
    JSON.stringify([first.ruleset, first.players, last.totals]) ===
    JSON.stringify([log.ruleset, log.players, audit.totals]);
  insist(isSameTable, "The verdict's game, players or totals are not those of the receipts");
  const isSameRules = rules && first.rules && equals(v1.HouseRulesSchema, rules, first.rules);
  insist(isSameRules, "The verdict's rules are not those of the receipts");

  const asJson = (moves: v1.Move[]) => moves.map((move) => toJson(v1.MoveSchema, move));
  const seen = asJson(receipts.flatMap(({ moves }) => moves));
  const logged = asJson(log.rounds.flatMap(({ moves }) => moves));
  insist(isPartOf(seen, logged), "The verdict's moves are not those of the receipts");

  const deals = receipts.filter(({ step }) => step === "deal");
  const shuffles = log.rounds.map(({ shuffle }) => shuffle?.commitments);
  const committed = deals.map(({ commitments }) => commitments);
  insist(isPartOf(committed, shuffles), "The verdict's deals are not those of the receipts");
  const mine = deals.filter(({ seeds }) => seeds.some((seed) => file.seeds.includes(seed)));
  insist(mine.length === file.seeds.length, "A seed of yours is in none of the deals");
  const fair = mine.filter(
    ({ sequence = 0, replacedCommits }) =>
      !replacedCommits && receipts[sequence - 1]?.step === "commit",
  );
  return { moves: logged.length, deals: deals.length, fairDeals: fair.length };
}

/** A receipt leaves out of a move whatever a spectator could not see. */
function isPartOf(part: unknown, whole: unknown): boolean {
  if (!(part instanceof Object && whole instanceof Object)) return part === whole;
  if (Array.isArray(part) && part.length !== Reflect.get(whole, "length")) return false;
  return Object.entries(part).every(([name, value]) => isPartOf(value, Reflect.get(whole, name)));
}
