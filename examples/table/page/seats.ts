// The seats that this browser holds. They outlast a tab, and every tab of one seat shares them.

import { commitmentOf } from "rummy-referee";
import type { EnvelopeJson, ListKeysResponseJson } from "rummy-referee/v1";
import type { Pass } from "../messages.js";

export interface Seat {
  /** The table's id, and which of this browser's seats at it this is. */
  id: string;
  key: string;
  /** The token and every seed come from this. It never leaves the browser. */
  secret: string;
  title: string;
  since: number;
  keys: NonNullable<ListKeysResponseJson["keys"]>;
  /** The latest receipt, which vouches for all before it. */
  latest?: { sequence: number; receipt: EnvelopeJson };
}

export function newSeat(id: string = crypto.randomUUID()): Seat {
  const [key, secret] = [crypto.randomUUID().slice(0, 8), crypto.randomUUID()];
  return { id, key, secret, title: "", since: Date.now(), keys: [] };
}

export const keepSeat = (seat: Seat) =>
  localStorage.setItem(`seat ${seat.key}`, JSON.stringify(seat));

export const keptSeat = (key: string): Seat | undefined =>
  JSON.parse(localStorage.getItem(`seat ${key}`) ?? "null") ?? undefined;

/** The newest first. */
export const keptSeats = (): Seat[] =>
  Object.keys(localStorage)
    .flatMap((name) => keptSeat(name.replace("seat ", "")) ?? [])
    .sort((one, other) => other.since - one.since);

export const passOf = async ({ id, secret }: Seat): Promise<Pass> => ({
  id,
  token: await commitmentOf(`token ${secret}`),
});

export const addressOf = ({ id, key }: Seat) => `?table=${id}&seat=${key}`;
