// What the page and the server say to each other over the WebSocket, as JSON.

import type * as v1 from "rummy-referee/v1";

export interface Start {
  ruleset: string;
  seats: number;
  /** 0 leaves the end of the match to the ruleset. */
  rounds: number;
}

export type Request =
  | { ask: "start"; start: Start }
  | { ask: "commit"; commitment: string }
  | { ask: "deal"; seed: string }
  | { ask: "play"; move: v1.MoveJson }
  | { ask: "takeBack" | "leave" | "rejoin" };

/** One step of the match, with nothing in it that the person may not see. */
export interface Update {
  version: number;
  players: string[];
  view: v1.ViewJson;
  standings: v1.StandingsJson;
  waitingFor: number[];
  choices?: v1.ListMovesResponseJson;
  receipt?: v1.EnvelopeJson;
  verdict?: v1.EnvelopeJson;
  timedOut: boolean;
}

export type Reply = { update: Update; msLeft: number } | { error: string };

/** The person's seat. Bots have the others. */
export const PERSON = 0;
