// A table that is in use: it stores each change, keeps the clock, and tells the pages.

import { setTimeout as sleep } from "node:timers/promises";
import type { Action, News, Outcome } from "../messages.js";
import { isOutage, Refusal, referee } from "./referee.js";
import { Store } from "./store.js";
import { act, doWhatIsDue, Illegal, isTimed, seatOf, type Table, updateFor } from "./table.js";

const TURN_SECONDS = Number(process.env.TURN_SECONDS ?? 180);
const BOT_SECONDS = Number(process.env.BOT_SECONDS ?? 0.9);

export const store = new Store<Table>(process.env.MATCHES ?? "matches");
const rooms = new Map<string, Room>();

export function roomOf(id: string): Room {
  const room = rooms.get(id) ?? new Room(id);
  rooms.set(id, room);
  return room;
}

/** The clock counts seconds that were seen to pass with the referee up, and never reads the time.
 * So an outage of the referee, or of this server, costs a player nothing. */
export async function keepTime(): Promise<never> {
  const probe = () => referee.listKeys({}, { timeoutMs: 2000 }).then(Boolean, () => false);
  for (let wasUp = true; ; ) {
    await sleep(1000);
    const isUp = await probe();
    for (const [id, room] of rooms) {
      // With nobody there, nobody is kept waiting, so the table sleeps.
      if (room.pages.size === 0) rooms.delete(id);
      else room.tick(isUp, wasUp && isUp);
    }
    wasUp = isUp;
  }
}

class Room {
  /** For each page that is connected, what brings it up to date. */
  readonly pages = new Set<() => void>();
  #queue: Promise<unknown> = Promise.resolve();
  #clock = { from: Number.NaN, isRunning: false, secondsLeft: TURN_SECONDS };
  #isRefereeUp = true;
  #hasFailed = false;
  #isDueSoon = false;
  #botTurns = 0;

  constructor(readonly id: string) {}

  async latest(): Promise<Table> {
    const table = await store.latest(this.id);
    if (!table) throw new Refusal(404, "There is no such table");
    return table;
  }

  async seat(token: string): Promise<number> {
    const seat = seatOf(await this.latest(), token);
    if (seat < 0) throw new Refusal(403, "You have no seat at this table");
    return seat;
  }

  /** An action made on an older version is not carried out, so a repeat or a double tap is safe. */
  async act(token: string, version: number, action: Action): Promise<Outcome> {
    const [seat, { secondsLeft }] = [await this.seat(token), this.#clock];
    const isTimeless = action.ask === "leave" || action.ask === "speak";
    let isStale = false;
    try {
      const table = await this.change((latest) => {
        isStale = version < latest.stepped && !isTimeless;
        return isStale ? latest : act(latest, seat, action);
      });
      return isStale ? { isStale } : { version: table.version };
    } catch (error) {
      if (error instanceof Illegal) return { refused: error.finding };
      if (isOutage(error)) {
        this.#clock.secondsLeft = Math.max(secondsLeft, this.#clock.secondsLeft);
        this.#hasFailed = true;
      }
      throw error;
    }
  }

  /** Changes take turns, so a move that came in time beats the clock however slow the referee is. */
  change(make: (table: Table) => Table | Promise<Table>): Promise<Table> {
    const done = this.#queue.then(async () => {
      for (;;) {
        const table = this.#follow(await this.latest());
        const next = await make(table);
        if (next === table) return table;
        // Store first, and only then tell anyone. If another server was first, start again.
        if (await store.swap(this.id, next.version, next)) return this.#announce(next);
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  tick(isRefereeUp: boolean, counts: boolean): void {
    if (counts && !this.#hasFailed && this.#clock.isRunning) this.#clock.secondsLeft -= 1;
    [this.#isRefereeUp, this.#hasFailed] = [isRefereeUp, false];
    if (isRefereeUp) this.wake();
    for (const tell of this.pages) tell();
  }

  /** Whatever fails here is tried again at the next tick. */
  wake(seconds = 0): void {
    if (this.#isDueSoon) return;
    this.#isDueSoon = true;
    const isOutOfTime = () => this.#clock.isRunning && this.#clock.secondsLeft <= 0;
    sleep(seconds * 1000)
      .then(() =>
        this.change((table) => doWhatIsDue(table, isOutOfTime()).finally(this.#mayWakeAgain)),
      )
      .catch((error) => {
        this.#mayWakeAgain();
        if (!isOutage(error)) console.error(`Table ${this.id}: ${error}`);
      });
  }

  #mayWakeAgain = () => {
    this.#isDueSoon = false;
  };

  /** Every version from `from` on. A page that reconnects needs nothing more. */
  async news(seat: number, from: number): Promise<News> {
    const updates = [];
    for (let table = await store.get(this.id, from); table; ) {
      updates.push(updateFor(table, seat));
      table = await store.get(this.id, table.version + 1);
    }
    const { isRunning, secondsLeft } = this.#clock;
    return { updates, isRefereeUp: this.#isRefereeUp, ...(isRunning && { secondsLeft }) };
  }

  #follow(table: Table): Table {
    const isSame = this.#clock.from === table.clockFrom;
    const secondsLeft = isSame ? this.#clock.secondsLeft : TURN_SECONDS;
    this.#clock = { from: table.clockFrom, isRunning: isTimed(table), secondsLeft };
    return table;
  }

  #announce(table: Table): Table {
    this.#follow(table);
    for (const tell of this.pages) tell();
    // Bots pause so that a person can follow them, but hurry once they are playing alone.
    const isBotsTurn = table.answer.waitingFor?.some((seat) => seat >= table.people.length);
    this.#botTurns = isBotsTurn ? this.#botTurns + 1 : 0;
    this.wake(isBotsTurn && this.#botTurns <= table.setup.seats ? BOT_SECONDS : 0);
    return table;
  }
}
