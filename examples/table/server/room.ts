// A table that is in use: it stores each change, keeps the clock, and tells the pages.

import { setTimeout as sleep } from "node:timers/promises";
import type { Action, News, Outcome } from "../messages.js";
import { isOutage, Refusal, referee } from "./referee.js";
import { Store } from "./store.js";
import { act, doWhatIsDue, Illegal, isTimed, seatOf, type Table, updateFor } from "./table.js";

const TURN_SECONDS = Number(process.env.TURN_SECONDS ?? 180);
const BOT_SECONDS = Number(process.env.BOT_SECONDS ?? 0.9);
const MOST_IDLE_SECONDS = 3600;

export const store = new Store<Table>(process.env.MATCHES ?? "matches");
const rooms = new Map<string, Room>();

export async function roomOf(id: string): Promise<Room> {
  const table = rooms.get(id)?.table ?? (await store.latest(id));
  if (!table) throw new Refusal(404, "There is no such table");
  const room = rooms.get(id) ?? new Room(id, table);
  rooms.set(id, room);
  return room;
}

/** The clock counts seconds that were seen to pass with the referee up, and never reads the time.
 * So an outage of the referee, or of this server, costs a player nothing. */
export async function keepTime(): Promise<never> {
  for (;;) {
    await sleep(1000);
    const isUp = await referee.listKeys({}, { timeoutMs: 2000 }).then(Boolean, () => false);
    for (const [id, room] of rooms) {
      // With nobody there, nobody is kept waiting, so the table sleeps.
      if (room.pages.size > 0) room.tick(isUp);
      else if (++room.idleSeconds > MOST_IDLE_SECONDS) rooms.delete(id);
    }
  }
}

class Room {
  /** For each page that is connected, what brings it up to date. */
  readonly pages = new Set<() => void>();
  idleSeconds = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #secondsLeft = TURN_SECONDS;
  #isRefereeUp = true;
  #alarm?: NodeJS.Timeout;
  #botTurns = 0;

  constructor(
    readonly id: string,
    public table: Table,
  ) {}

  seat(token: string): number {
    const seat = seatOf(this.table, token);
    if (seat < 0) throw new Refusal(403, "You have no seat at this table");
    return seat;
  }

  /** An action made on an older version is not carried out, so a repeat or a double tap is safe. */
  async act(token: string, version: number, action: Action): Promise<Outcome> {
    const [seat, secondsLeft] = [this.seat(token), this.#secondsLeft];
    const isTimeless = action.ask === "leave" || action.ask === "speak";
    let isStale = false;
    try {
      const table = await this.change((latest) => {
        isStale = !isTimeless && (version < latest.stepped || version > latest.version);
        return isStale ? latest : act(latest, seat, action);
      });
      return isStale ? { isStale } : { version: table.version };
    } catch (error) {
      if (error instanceof Illegal) return { refused: error.finding };
      if (isOutage(error)) {
        // A referee that gives its keys may still be too busy to rule, so the wait is given back.
        this.#secondsLeft = Math.max(secondsLeft, this.#secondsLeft);
        this.#isRefereeUp = false;
      }
      throw error;
    }
  }

  /** Changes take turns, so a move that came in time beats the clock however slow the referee is. */
  change(make: (table: Table) => Table | Promise<Table>): Promise<Table> {
    const done = this.#queue.then(async () => {
      for (;;) {
        const next = await make(this.table);
        if (next === this.table) return next;
        // Store first, and only then tell anyone. A server that is being replaced may have been first.
        const isStored = await store.swap(this.id, next.version, next);
        this.#announce(isStored ? next : ((await store.latest(this.id)) ?? this.table));
        if (isStored) return next;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  tick(isRefereeUp: boolean): void {
    if (isRefereeUp && this.#isRefereeUp && isTimed(this.table)) this.#secondsLeft -= 1;
    [this.#isRefereeUp, this.idleSeconds] = [isRefereeUp, 0];
    if (isRefereeUp) this.wake();
    for (const tell of this.pages) tell();
  }

  /** Looks for anything that is due. Whatever fails is found again at the next tick. */
  wake(seconds = 0): void {
    const look = (table: Table) => {
      this.#alarm = undefined;
      return doWhatIsDue(table, isTimed(table) && this.#secondsLeft <= 0);
    };
    const log = (error: unknown) => isOutage(error) || console.error(`Table ${this.id}: ${error}`);
    this.#alarm ??= setTimeout(() => this.change(look).catch(log), seconds * 1000);
  }

  /** Every version from `from` on. A page that reconnects needs nothing more. */
  async news(seat: number, from: number): Promise<News> {
    const updates = [];
    for (let version = from; version <= this.table.version; version += 1) {
      const table = version === this.table.version ? this.table : await store.get(this.id, version);
      if (table) updates.push(updateFor(table, seat));
    }
    const clock = isTimed(this.table) && { secondsLeft: this.#secondsLeft };
    return { updates, isRefereeUp: this.#isRefereeUp, ...clock };
  }

  #announce(table: Table): void {
    if (table.clockFrom !== this.table.clockFrom) this.#secondsLeft = TURN_SECONDS;
    this.table = table;
    for (const tell of this.pages) tell();
    // Bots pause so that a person can follow them, but hurry once they are playing alone.
    const isBotsTurn = table.answer.waitingFor?.some((seat) => seat >= table.people.length);
    this.#botTurns = isBotsTurn ? this.#botTurns + 1 : 0;
    this.wake(isBotsTurn && this.#botTurns <= table.setup.seats ? BOT_SECONDS : 0);
  }
}
