// A match and its receipts, for Node and for the browser.

import { commitmentOf, NotGenuineError, type RefereeClient, Verifier } from "rummy-referee";
import type { AdvanceMatchRequestJson, EnvelopeJson, JwkJson } from "rummy-referee/v1";

/** Bots play one round, and each receipt is checked as the player with the seed "ana" would. */
export async function playMatch(referee: RefereeClient) {
  const commitment = await commitmentOf("ana");
  let { match, receipt: previous } = await referee.startMatch({
    ruleset: "gin",
    players: ["Ana", "Ben"],
    houseRules: { matchRounds: 1 },
    seed: "a test",
  });
  const advance = async (step: AdvanceMatchRequestJson) => {
    const answer = await referee.advanceMatch({ ...step, match });
    await referee.verifier.openReceipt(answer.receipt, { previous, commitment });
    [match, previous] = [answer.match, answer.receipt];
    return answer;
  };
  await advance({ commit: { commitments: [commitment] } });
  let answer = await advance({ deal: { seeds: ["ana"] } });
  while (answer.waitingFor.length > 0) {
    answer = await advance({ bot: { player: answer.waitingFor[0] } });
  }
  return answer;
}

export interface ReceiptVectors {
  jwks: { keys: JwkJson[] };
  vectors: {
    name: string;
    receipt: EnvelopeJson;
    previous?: EnvelopeJson;
    commitment?: string;
    accept: boolean;
    step?: string;
    because?: string;
  }[];
}

/** The names of the vectors that are not judged as they say. */
export async function misjudged({ jwks, vectors }: ReceiptVectors): Promise<string[]> {
  const verifier = new Verifier({ keys: jwks });
  const names = [];
  for (const { name, receipt, previous, commitment, accept, step, because = "" } of vectors) {
    const isRight = await verifier.openReceipt(receipt, { previous, commitment }).then(
      (says) => accept && says.step === step,
      (error) => !accept && error instanceof NotGenuineError && error.message.includes(because),
    );
    if (!isRight) names.push(name);
  }
  return names;
}
