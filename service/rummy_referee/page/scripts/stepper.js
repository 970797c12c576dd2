// Gets a replay's positions from the API, each when it is wanted.
//
// An audit reads a log more generously than ValidateMove reads moves, so what the audit took for
// granted is spelled out first. formats/replay_steps.py does the same for a report.

import { post } from "./api.js";
import { takeOut } from "./cards.js";
import { legalMoves } from "./timeline.js";

/** @import { Game, Move, State, Step, Steps } from "./types.js" */

const UNSIGNED = "VERDICT_MODE_NONE";

/** @implements {Steps} */
export class Stepper {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.rules = { ruleset: game.log.ruleset, houseRules: game.log.houseRules };
    /** For each logged move, the moves to send; and the steps known so far.
     * @type {Map<number, {moves: Move[][], steps: Step[]}>} */
    this.rounds = new Map();
  }

  /** @param {number} round @param {number} count */
  async after(round, count) {
    const { moves, steps } = this.rounds.get(round) ?? (await this.#prepare(round));
    if (!steps[count]) {
      let known = count - 1;
      while (!steps[known]) known--;
      let { state } = steps[known];
      // The last move goes by itself, so that `applied` is that move's alone.
      const before = [...moves.slice(known, count - 1).flat(), ...moves[count - 1].slice(0, -1)];
      if (before.length) ({ state } = await this.#validate(state, before));
      steps[count] = await this.#validate(state, moves[count - 1].slice(-1));
    }
    return steps[count];
  }

  /** @param {number} round */
  async end(round) {
    const { state } = await this.after(round, legalMoves(this.game, round));
    return state.phase === "PHASE_REPLY" ? this.#afterBestReply(state, round) : state;
  }

  /** @param {State} state @param {Move[]} moves @returns {Promise<Step>} */
  async #validate(state, moves) {
    const request = { ...this.rules, state, moves, verdictMode: UNSIGNED };
    const answer = await post("v1/moves:validate", request);
    if (answer.violations.length) {
      throw new Error(`This move cannot be replayed: ${answer.violations[0].message}.`);
    }
    return { state: answer.state, applied: answer.applied, pending: answer.pending };
  }

  /**
   * Where an audit of this round's deal, with these moves, stops.
   * @param {number} round @param {Move[]} moves @returns {Promise<State>}
   */
  async #stopsAt(round, moves) {
    const { log, audit } = this.game;
    const players = audit.totals.map((_, seat) => `${seat}`);
    const alone = { ...this.rules, players, rounds: [{ ...log.rounds[round], moves }] };
    return (await post(`v1/games:audit?verdictMode=${UNSIGNED}`, alone)).rounds[0].state;
  }

  /** @param {number} round */
  async #prepare(round) {
    const { log, audit, ruleset } = this.game;
    const logged = log.rounds[round].moves;
    // The referee deals, so `hands`, `deck` and `shuffle` are all the same here.
    const state = await this.#stopsAt(round, []);
    let moves = logged.map((move) => [move]);
    if (ruleset.family === "penang") {
      // One move too many makes the audit of a finished round give its last table.
      const end =
        audit.rounds[round].state ??
        (await this.#stopsAt(round, [...logged, { player: 0, pass: {} }]));
      moves = withTurnEnds(withRunsNamed(logged, end), state.players.length);
    }
    const prepared = { moves, steps: [{ state, applied: [], pending: [] }] };
    this.rounds.set(round, prepared);
    return prepared;
  }

  /** A gin log may stop at the knock. @param {State} state @param {number} round @returns {Promise<State>} */
  async #afterBestReply(state, round) {
    const { hands } = this.game.audit.rounds[round];
    const { knocker = 0, toMove = 0, firstUpcard } = state;
    const players = state.players.map((player, seat) => ({ ...player, hand: hands[seat].cards }));
    const over = { ...state, players, phase: "PHASE_OVER", toMove: undefined };
    if (hands.some((hand) => hand.hiddenCards)) {
      // ScoreRound takes whole hands only, so the cards that the reply laid are shown in one heap.
      const kept = [...hands[toMove].cards];
      const cards = state.players[toMove].hand.filter((card) => !takeOut(kept, card));
      return {
        ...over,
        melds: [...state.melds, ...(cards.length ? [{ cards, owner: toMove }] : [])],
      };
    }
    const laid = state.melds.map(({ cards }) => ({ cards }));
    const whole = state.players.map(({ hand }, seat) =>
      seat === knocker
        ? { cards: [...hand, ...laid.flatMap((meld) => meld.cards)], melds: laid }
        : { cards: hand },
    );
    const request = { ...this.rules, hands: whole, knocker, firstUpcard, verdictMode: UNSIGNED };
    return { ...over, melds: (await post("v1/rounds:score", request)).melds };
  }
}

/** The audit may read a meld as a run with hindsight: its last table says which. @param {Move[]} moves @param {State} end */
function withRunsNamed(moves, end) {
  let laid = 0;
  return moves.map((move) => {
    const kind = move.meld && end.melds[laid++]?.kind;
    return move.meld && kind === "MELD_KIND_RUN" ? { ...move, meld: { ...move.meld, kind } } : move;
  });
}

/** Each move, after the turn end that a round with no `endTurn` implies. @param {Move[]} moves @param {number} seats */
function withTurnEnds(moves, seats) {
  if (moves.some((move) => move.endTurn)) return moves.map((move) => [move]);
  const out = new Set();
  let hasPlayed = -1;
  return moves.map((move) => {
    const { player } = move;
    const isAside = move.show ?? move.forfeit;
    const isLastDead = move.dead && out.size === seats - 1;
    const sent = [move];
    if (!isAside && hasPlayed >= 0 && (player !== hasPlayed || isLastDead)) {
      sent.unshift({ player: hasPlayed, endTurn: {} });
      hasPlayed = -1;
    }
    if (move.meld ?? move.layOff) hasPlayed = player;
    if (move.dead ?? move.forfeit) {
      out.add(player);
      if (hasPlayed === player) hasPlayed = -1;
    }
    return sent;
  });
}
