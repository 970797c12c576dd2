// What the page and the server say to each other, as JSON.

import type * as v1 from "rummy-referee/v1";

export interface Setup {
  ruleset: string;
  seats: number;
  /** People take the first seats, and bots the others. */
  people: number;
  /** 0 leaves the end of the match to the ruleset. */
  rounds: number;
  level: v1.BotLevelJson;
}

export const rulesetOf = ({ ruleset, seats, rounds }: Setup): v1.GetRulesetRequestJson => ({
  name: ruleset,
  ...(seats > 0 && { playerCount: seats }),
  houseRules: rounds ? { matchRounds: rounds } : {},
});

/** The seats of the people whom a deal waits for: those who are in the match, or may come back. */
export const peopleIn = ({ people }: Setup, { out, mayRejoin }: v1.StandingsJson = {}) =>
  [...Array(people).keys()].filter((seat) => !out?.includes(seat) || mayRejoin?.includes(seat));

/** The moves that a person makes by laying cards. */
export const LAYING = ["meld", "layOff", "switchJoker", "arrange", "discard"];

export interface Person {
  name: string;
  locale: string;
}

/** The id is shared with friends. The token is one person's secret, and stands in for a login. */
export interface Pass {
  id: string;
  token: string;
}

export type Action =
  | { ask: "ready"; commitment: string }
  | { ask: "reveal"; seed: string; nextCommitment: string }
  | { ask: "play"; move: v1.MoveJson }
  | { ask: "speak"; locale: string }
  | { ask: "takeBack" | "rejoin" | "leave" | "finish" };

export type Outcome = { version: number } | { refused: v1.FindingJson } | { isStale: true };

/** By name: what the page posts to `api/NAME`, and the answer. Each is safe to repeat. */
export interface Calls {
  keys: [object, v1.ListKeysResponseJson];
  rulesets: [object, { name: string; title: string }[]];
  ruleset: [v1.GetRulesetRequestJson, v1.RulesetJson];
  open: [Pass & { setup: Setup; person: Person }, object];
  peek: [{ id: string }, { setup: Setup; names: string[] }];
  join: [Pass & { person: Person }, object];
  /** `version` is that of the update which the person was looking at. */
  act: [Pass & { version: number; action: Action }, Outcome];
  suggest: [Pass, v1.SuggestTurnResponseJson];
  tryOut: [Pass & { moves: v1.MoveJson[] }, v1.ValidateMoveResponseJson];
}

/** One version of the table, with nothing in it that this seat may not see. */
export interface Update {
  version: number;
  setup: Setup;
  seat: number;
  players: string[];
  locale: string;
  view: v1.ViewJson;
  standings: v1.StandingsJson;
  waitingFor: number[];
  /** The legal moves that are not made by laying cards. */
  offers: v1.MoveJson[];
  /** The seats that have asked for the next deal. */
  ready: number[];
  wantsSeed: boolean;
  /** Whether this version is a step of the match, so that the view's events are news. */
  isStep: boolean;
  receipt?: v1.EnvelopeJson;
  verdict?: v1.EnvelopeJson;
}

/** A void round is played again under the same number, as it does not count towards the match. */
export function roundNumber({ view, standings }: Pick<Update, "view" | "standings">): number {
  const isCounted = view.result && view.result.ending !== "ENDING_VOID";
  return (standings.roundsPlayed ?? 0) + (isCounted ? 0 : 1);
}

/** The page opens a WebSocket with this, and then gets `News` at least once a second or so. */
export type Greeting = Pass & { from: number };

export interface News {
  updates: Update[];
  isRefereeUp: boolean;
  /** Absent while the table waits for no person. */
  secondsLeft?: number;
}
