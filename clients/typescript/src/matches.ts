// Checks the signed parts of a match's answer.

import { NotGenuineError } from "./errors.js";
import type * as v1 from "./gen/index.js";
import { isSame } from "./receipts.js";
import type { Verifier } from "./verifier.js";

export type MatchAnswer = Partial<
  Pick<v1.ViewMatchResponse, "receipt" | "verdict" | "log" | "standings">
>;

/** The verdict must be the audit of the answer's log, and bear out its standings. */
export async function checkMatch(answer: MatchAnswer, verifier: Verifier): Promise<void> {
  const { receipt, verdict, log, standings } = answer;
  if (receipt) await verifier.openReceipt(receipt);
  if (!verdict) {
    // Only a match that was left before its first deal ends with no verdict.
    if (standings?.over && (standings.winners.length > 0 || log?.rounds.length)) {
      throw new NotGenuineError("The match ended without its verdict");
    }
    return;
  }
  const audit = await verifier.answer("auditGame", { log }, verdict);
  if (
    !isSame(audit.totals, standings?.totals ?? []) ||
    (audit.standings?.over && !isSame(audit.standings.winners, standings?.winners ?? []))
  ) {
    throw new NotGenuineError("The standings are not those of the verdict");
  }
}
