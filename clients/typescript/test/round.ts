// A whole round against the real referee, for Node and for the browser.

import { BadRequestError, Phase, type RefereeClient, Ruling } from "rummy-referee";
import type { Move } from "rummy-referee/v1";

export async function playRound(referee: RefereeClient, ruleset: string) {
  const deal = await referee.dealRound({
    ruleset,
    shuffle: { seeds: ["ana", "ben"] },
  });
  const moves: Move[] = [];
  const rulings = new Set<Ruling>();
  let { state } = deal;
  let scores: number[] | undefined;

  const outOfTurn = { player: state?.toMove === 0 ? 1 : 0, meld: { cards: ["2C", "3C", "4C"] } };
  const refusal = await referee.validateMove({ ruleset, state, moves: [outOfTurn] });
  const error = await referee
    .validateMove({ ruleset, state, moves: [{ player: 0, meld: { cards: ["2C", "ZZ", "4C"] } }] })
    .catch((thrown: unknown) => thrown);

  while (state?.phase !== Phase.OVER) {
    const turn = await referee.suggestTurn({ ruleset, state });
    if (turn.moves.length === 0 || moves.length > 500) throw new Error(`Stuck: ${turn.reason}`);
    for (const move of turn.moves) {
      const answer = await referee.validateMove({ ruleset, state, moves: [move] });
      if (answer.ruling === Ruling.ILLEGAL) throw new Error(answer.violations[0]?.message);
      rulings.add(answer.ruling);
      moves.push(...answer.applied);
      state = answer.state;
      scores = answer.result?.scores;
    }
  }

  const round = { dealer: 0, shuffle: deal.shuffle, moves, claimedScores: scores };
  const log = { ruleset, rounds: [round] };
  const audit = await referee.auditGame({ log });
  const boast = {
    ...log,
    rounds: [{ ...round, claimedScores: scores?.map((score) => score + 1) }],
  };
  const batch = [];
  for await (const each of referee.auditGames([log, { ...log, ruleset: "whist" }, boast])) {
    batch.push(`${each.index} ${each.error ? each.error.field : Ruling[each.audit.ruling]}`);
  }
  const hand = await referee.scoreHand({ ruleset: "gin", cards: ["4H", "5H", "6H", "KS", "2C"] });

  return {
    playedSeveralMoves: moves.length > 4,
    everyMoveWasChecked: !rulings.has(Ruling.UNPROVEN),
    refusal: `${Ruling[refusal.ruling]} ${refusal.violations[0]?.code}`,
    error: error instanceof BadRequestError ? `${error.status} ${error.field}` : String(error),
    audit: Ruling[audit.ruling],
    auditAgreesOnScores: scores !== undefined && String(audit.totals) === String(scores),
    signedCall: (await referee.verifier.open(audit.verdict)).call.case,
    batch,
    hand: [hand.points, hand.best?.deadwoodPoints],
  };
}

export const A_GOOD_ROUND: Awaited<ReturnType<typeof playRound>> = {
  playedSeveralMoves: true,
  everyMoveWasChecked: true,
  refusal: "ILLEGAL NOT_YOUR_TURN",
  error: "INVALID_ARGUMENT moves[0].meld.cards[1]",
  audit: "LEGAL",
  auditAgreesOnScores: true,
  signedCall: "auditGame",
  batch: ["0 LEGAL", "1 ruleset", "2 ILLEGAL"],
  hand: [27, 12],
};
