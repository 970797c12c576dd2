// The game server. It knows whose turn it is only because the referee says so.

import { EventEmitter } from "node:events";
import { toJson } from "@bufbuild/protobuf";
import { type Input, RefereeClient } from "rummy-referee";
import * as v1 from "rummy-referee/v1";
import { PERSON, type Request, type Start, type Update } from "../messages.js";
import { Store } from "./store.js";

type Step = Input<typeof v1.AdvanceMatchRequestSchema>;
type Rules = { ruleset: string; houseRules: v1.HouseRulesJson };
/** `match` holds every card. Only `update` may leave the server. */
type Table = { match: string; rules: Rules; clockFrom: number; update: Update };

const { env } = process;
const TURN_MS = Number(env.TURN_SECONDS ?? 60) * 1000;
const BOT_MS = Number(env.BOT_SECONDS ?? 0.7) * 1000;
const NAMES = ["Guest", "Ana", "Ben", "Chen", "Dev", "Eve", "Farid", "Gita"];

export const referee = new RefereeClient(env.REFEREE_HTTP ?? "http://127.0.0.1:8080");
export const store = new Store<Table>(env.MATCHES ?? "matches");
/** Emits a match's id once a new version of it is stored. */
export const stored = new EventEmitter();
export const msLeft = (table: Table) => table.clockFrom + TURN_MS - Date.now();
const timers = new Map<string, NodeJS.Timeout>();

export async function handle(id: string, request: Request): Promise<void> {
  if (request.ask === "start") return start(id, request.start);
  const step = stepFor(request);
  await advance(id, () => step);
}

async function start(id: string, { ruleset, seats, rounds }: Start) {
  const rules = { ruleset, houseRules: rounds ? { matchRounds: rounds } : {} };
  const players = NAMES.slice(0, seats);
  const answer = await referee.startMatch({ ...rules, players });
  await save(id, answer, rules, Date.now(), { version: 0, players, timedOut: false });
}

/** The server names the seat, so a page can act only for its own. */
function stepFor(request: Exclude<Request, { ask: "start" }>): Step {
  const player = PERSON;
  if (request.ask === "commit") return { commit: { commitments: [request.commitment] } };
  if (request.ask === "deal") return { deal: { seeds: [request.seed] } };
  if (request.ask === "play") return { play: { player, moves: [request.move] } };
  if (["takeBack", "leave", "rejoin"].includes(request.ask)) return { [request.ask]: { player } };
  throw new Error("There is no such request");
}

/** If a move and a timeout race, the loser drops its answer and starts again from the winner's. */
async function advance(id: string, choose: (table: Table) => Step | undefined) {
  for (;;) {
    const table = await store.latest(id);
    if (!table) throw new Error("There is no such match");
    const step = choose(table);
    if (!step) return wake(id, table);
    const at = new Date().toISOString();
    const answer = await referee.advanceMatch({ ...step, match: table.match, at } as Step);
    // A move that is refused, provisional or taken back buys no time.
    const clockFrom = answer.receipt && !("takeBack" in step) ? Date.now() : table.clockFrom;
    const { version, players } = table.update;
    const about = { version: version + 1, players, timedOut: "timeout" in step };
    if (await save(id, answer, table.rules, clockFrom, about)) return;
  }
}

async function save(
  id: string,
  answer: v1.StartMatchResponse | v1.AdvanceMatchResponse,
  rules: Rules,
  clockFrom: number,
  about: Pick<Update, "version" | "players" | "timedOut">,
): Promise<boolean> {
  const json =
    answer.$typeName === "rummy.referee.v1.StartMatchResponse"
      ? toJson(v1.StartMatchResponseSchema, answer)
      : toJson(v1.AdvanceMatchResponseSchema, answer);
  const { match = "", views = [], standings = {}, waitingFor = [], receipt, verdict } = json;
  const view = views[PERSON] ?? {};
  const update: Update = { ...about, view, standings, waitingFor, receipt, verdict };
  if (waitingFor.includes(PERSON)) {
    const moves = await referee.listMoves({ ...rules, state: view.state, explain: true });
    update.choices = toJson(v1.ListMovesResponseSchema, moves);
  }
  const table = { match, rules, clockFrom, update };
  // Store first, and only then tell anyone.
  if (!(await store.swap(id, update.version, table))) return false;
  stored.emit(id);
  wake(id, table);
  return true;
}

/** What the server does unasked, and in how many milliseconds. */
function due(table: Table): [Step, number] | undefined {
  const { waitingFor, standings } = table.update;
  const [bot, returning] = [waitingFor, standings.mayRejoin ?? []].map((seats) =>
    seats.find((seat) => seat !== PERSON),
  );
  if (bot !== undefined) return [{ bot: { player: bot } }, table.clockFrom + BOT_MS - Date.now()];
  if (waitingFor.length > 0) return [{ timeout: { player: PERSON } }, msLeft(table)];
  return returning === undefined ? undefined : [{ rejoin: { player: returning } }, 0];
}

/** The timer only prompts a look at the store, so a stale or doubled one does no harm. */
export function wake(id: string, table: Table, leastMs = 0): void {
  const next = due(table);
  if (!next) return;
  const ring = () => {
    timers.delete(id);
    advance(id, (latest) => {
      const [step, ms = 0] = due(latest) ?? [];
      return ms <= 0 ? step : undefined;
    }).catch((error) => {
      console.error(`Trying again in 5 seconds: ${error}`);
      wake(id, table, 5000);
    });
  };
  clearTimeout(timers.get(id));
  timers.set(id, setTimeout(ring, Math.max(next[1], leastMs)));
}
