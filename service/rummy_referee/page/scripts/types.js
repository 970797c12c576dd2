// The contract's messages as the referee writes them in JSON, as far as the page reads them.

/**
 * @typedef {{cards: string[], owner?: number, kind?: string, points?: number}} Meld
 * @typedef {{cards: string[], hiddenCards: number}} Hand
 * @typedef {{hand: string[], hiddenCards: number, opened?: boolean, dead?: boolean,
 *   forfeited?: boolean}} Player
 * @typedef {Record<string, string | number | boolean>} HouseRules
 */

/**
 * @typedef {object} Move
 * @property {number} player
 * @property {string} [note]
 * @property {{pile: string, card?: string}} [draw]
 * @property {{cards: string[], kind?: string}} [meld]
 * @property {{meld: number, cards: string[]}} [layOff]
 * @property {{meld: number, cards: string[]}} [switchJoker]
 * @property {{card: string}} [discard]
 * @property {{stock: string[]}} [reshuffle]
 * @property {{cards: string[]}} [show]
 * @property {{card?: string, melds: Meld[]}} [knock]
 * @property {object} [endTurn]
 * @property {object} [dead]
 * @property {object} [forfeit]
 * @property {object} [pass]
 */

/**
 * @typedef {object} State
 * @property {Player[]} players
 * @property {Meld[]} melds
 * @property {string[]} discards
 * @property {number} hiddenDiscards
 * @property {number} [stockSize]
 * @property {number} [dealer]
 * @property {number} [toMove]
 * @property {number} [knocker]
 * @property {{newMelds: number}} [turn]
 * @property {string} [phase]
 * @property {string} [firstUpcard]
 */

/**
 * A shareable verdict's findings have no `message`, `rule` or `cards`.
 * @typedef {object} Finding
 * @property {string} code
 * @property {string} [message]
 * @property {string} [rule]
 * @property {string[]} [cards]
 * @property {number} [moveIndex]
 * @property {number} [roundIndex]
 * @property {number} [player]
 * @property {Move} [witness]
 */

/**
 * @typedef {{ending?: string, scores: number[], winners: number[], hands: Hand[],
 *   partial: boolean, state?: State}} Result
 * @typedef {{dealer: number, hands: Hand[], upcard?: string, deck: string[], moves: Move[],
 *   claimedScores: number[], claimedWinners: number[]}} Round
 * @typedef {{ruleset: string, houseRules?: HouseRules, reference: string, players: string[],
 *   tags: Record<string, string>, cut: {cards: string[]}[], rounds: Round[],
 *   claimedTotals: number[]}} Log
 * @typedef {{payloadType: string, payload: string,
 *   signatures: {keyid?: string, sig: string}[]}} Envelope
 * @typedef {{ruling: string, violations: Finding[], unchecked: Finding[], rounds: Result[],
 *   totals: number[], leaders: number[], bonuses: number[], verdict?: Envelope}} Audit
 * @typedef {{name: string, title: string, description: string, family: string,
 *   houseRules: HouseRules, rules: {code: string, rule: string}[], playerCount: number}} Ruleset
 */

/**
 * The table after a move, the move as the referee took it, and what it leaves to be settled.
 * @typedef {{state: State, applied: Move[], pending: Finding[]}} Step
 */

/**
 * Where a replay gets its positions: from the API on the page, and from the file in a report.
 * @typedef {object} Steps
 * @property {(round: number, moves: number) => Promise<Step>} after After that many legal moves.
 * @property {(round: number) => Promise<State>} end The table as a finished round was scored.
 */

/** @typedef {{log: Log, audit: Audit, ruleset: {title: string, family: string}}} Game */

export {};
