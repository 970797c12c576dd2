// The places that a replay can stand at. In each round: the deal, each legal move, then the end.

/** @import { Finding, Game, State } from "./types.js" */

const AT_THE_DEAL = ["BAD_DEAL", "BAD_CUT", "WRONG_DEALER"];

/** @typedef {{round: number, step: number}} Place */

/** A round that the audit did not play has neither a state nor an ending. @param {Game} game @param {number} round */
export function wasPlayed({ audit }, round) {
  return Boolean(audit.rounds[round].state ?? audit.rounds[round].ending);
}

/** How many of a round's moves the audit accepted. @param {Game} game @param {number} round */
export function legalMoves(game, round) {
  if (!wasPlayed(game, round)) return 0;
  const foul = game.audit.violations.find(
    (each) => each.roundIndex === round && each.moveIndex !== undefined,
  );
  return foul?.moveIndex ?? game.log.rounds[round].moves.length;
}

/** The illegal move, the result, or where the log stops. @param {Game} game @param {number} round */
export function lastStep(game, round) {
  return wasPlayed(game, round) ? legalMoves(game, round) + 1 : 0;
}

/** Where a finding is best seen. @param {Game} game @param {Finding} finding @returns {Place} */
export function placeOf(game, { code, roundIndex, moveIndex }) {
  const isAtDeal = AT_THE_DEAL.includes(code);
  const round = roundIndex ?? (isAtDeal ? 0 : game.log.rounds.length - 1);
  if (moveIndex !== undefined) return { round, step: moveIndex + 1 };
  return { round, step: isAtDeal ? 0 : lastStep(game, round) };
}

/** A deal that the referee refused, as the log gives it. @param {Game} game @param {number} round @returns {State} */
export function dealAsLogged({ log }, round) {
  const { dealer, hands, upcard } = log.rounds[round];
  const players = hands.map(({ cards, hiddenCards }) => ({ hand: cards, hiddenCards }));
  return { dealer, players, melds: [], discards: upcard ? [upcard] : [], hiddenDiscards: 0 };
}
