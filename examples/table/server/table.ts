// What may happen at a table. Each function gives the table's next version, and stores nothing.
// It knows whose turn it is, and what is legal, only because the referee says so.

import { createHash } from "node:crypto";
import { toJson } from "@bufbuild/protobuf";
import * as v1 from "rummy-referee/v1";
import {
  type Action,
  LAYING,
  type Person,
  peopleIn,
  rulesetOf,
  type Setup,
  type Update,
} from "../messages.js";
import { Refusal, referee } from "./referee.js";

export interface Table {
  version: number;
  /** The versions at which the match last changed, and at which a move last stood. */
  stepped: number;
  clockFrom: number;
  setup: Setup;
  rules: { ruleset: string; houseRules: v1.HouseRulesJson };
  people: (Person & { tokenHash: string })[];
  /** By seat: commitments for the next `commit`, and those of the last with any seed revealed. */
  ready: Record<number, string>;
  committed: Record<number, { commitment: string; seed?: string }>;
  /** The referee's last answer. It holds every card, so only `updateFor` may pick from it. */
  answer: v1.AdvanceMatchResponseJson;
  offers: v1.MoveJson[][];
}

type Step = v1.AdvanceMatchRequestJson;
const BOTS = ["Ana", "Ben", "Chen", "Dev", "Eve", "Farid", "Gita", "Hana"];
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** The answer to an illegal move, which changes nothing. */
export class Illegal extends Error {
  constructor(readonly finding: v1.FindingJson) {
    super(finding.message);
  }
}

export async function open(setup: Setup, person: Person, token: string): Promise<Table> {
  const described = await referee.getRuleset(rulesetOf(setup));
  // For some numbers of players the referee changes a house rule too, as for three at Canasta.
  const { houseRules = {}, houseRuleGuide = [] } =
    toJson(v1.GetRulesetResponseSchema, described).ruleset ?? {};
  const isChanged = ([name]: [string, unknown]) =>
    houseRuleGuide.some((each) => each.name === name && each.value !== each.defaultValue);
  const rules = {
    ruleset: setup.ruleset,
    houseRules: Object.fromEntries(Object.entries(houseRules).filter(isChanged)),
  };
  const empty = { stepped: -1, clockFrom: -1, ready: {}, committed: {}, answer: {}, offers: [] };
  return join({ ...empty, version: -1, setup, rules, people: [] }, person, token);
}

export function join(table: Table, { name, locale }: Person, token: string): Table {
  const { people, setup } = table;
  if (seatOf(table, token) >= 0) return table;
  if (people.length === setup.people) throw new Refusal(409, "Every seat is taken");
  const own = people.some((each) => each.name === name) ? `${name} ${people.length + 1}` : name;
  return changed(table, { people: [...people, { name: own, locale, tokenHash: sha256(token) }] });
}

export const seatOf = ({ people }: Table, token: string) =>
  people.findIndex(({ tokenHash }) => tokenHash === sha256(token));

/** The seat comes from the token, so a page can act only for its own. */
export async function act(table: Table, player: number, action: Action): Promise<Table> {
  const { ready, committed, setup, answer } = table;
  const withReady = (commitment: string) => {
    const isUsed = Object.values(committed).some((each) => each.commitment === commitment);
    if (isUsed) throw new Refusal(400, "A commitment must be new");
    return { ...ready, [player]: commitment };
  };
  switch (action.ask) {
    case "ready":
      if (table.answer.waitingFor?.length) throw new Refusal(409, "A round is in play");
      return player in ready ? table : changed(table, { ready: withReady(action.commitment) });
    case "reveal": {
      const own = { commitment: sha256(action.seed), seed: action.seed };
      if (committed[player]?.commitment !== own.commitment) throw new Refusal(400, "Wrong seed");
      if (committed[player]?.seed) return table;
      // The next commitment is needed only if somebody else never reveals their seed.
      const next = withReady(action.nextCommitment);
      return changed(table, { ready: next, committed: { ...committed, [player]: own } });
    }
    case "play":
      return advance(table, { play: { player, moves: [action.move] } });
    case "leave": {
      const { [player]: _, ...others } = ready;
      return advance({ ...table, ready: others, committed: {} }, { leave: { player } });
    }
    case "takeBack":
    case "rejoin":
      return advance(table, { [action.ask]: { player } });
    case "finish":
      // Otherwise whoever is ahead could end the match, or call off a bad round.
      if (
        answer.waitingFor?.length ||
        peopleIn(setup, answer.standings).some((seat) => seat !== player)
      ) {
        throw new Refusal(409, "Only the last person at the table may finish, between rounds");
      }
      return advance(table, { end: { outcome: "OUTCOME_BY_TOTALS", reason: "Play stopped" } });
    case "speak": {
      const { locale } = action;
      if (locale === table.people[player]?.locale) return table;
      const people = table.people.map((each, seat) =>
        seat === player ? { ...each, locale } : each,
      );
      const { match } = table.answer;
      if (!match) return changed(table, { people });
      const viewed = await referee.viewMatch({ match, locales: locales({ ...table, people }) });
      const { views } = toJson(v1.ViewMatchResponseSchema, viewed);
      return changed(table, { people, answer: { ...table.answer, views } });
    }
  }
}

/** What the server does unasked. */
export async function doWhatIsDue(table: Table, isOutOfTime: boolean): Promise<Table> {
  const { setup, people } = table;
  const { match, waitingFor = [], standings = {} } = table.answer;
  if (people.length < setup.people || standings.over) return table;
  if (!match) {
    // The last seat deals, so that a person plays first.
    const seating = { players: players(table), locales: locales(table), dealer: setup.seats - 1 };
    const answer = await referee.startMatch({ ...table.rules, ...seating });
    return stepped(table, toJson(v1.StartMatchResponseSchema, answer));
  }
  const [bot, returning] = [waitingFor, standings.mayRejoin ?? []].map((seats) =>
    seats.find((seat) => seat >= people.length),
  );
  if (bot !== undefined) return advance(table, { bot: { player: bot, level: setup.level } });
  if (waitingFor.length > 0) {
    return isOutOfTime ? advance(table, { timeout: { player: waitingFor[0] } }) : table;
  }
  if (returning !== undefined) return advance(table, { rejoin: { player: returning } });
  if (peopleIn(setup, standings).length === 0) {
    return advance(table, { end: { outcome: "OUTCOME_BY_TOTALS", reason: "Only bots are left" } });
  }
  return towardsTheDeal(table, isOutOfTime);
}

/** Everyone commits, and then everyone reveals. Whoever is too slow for either is dealt in anyway. */
async function towardsTheDeal(table: Table, isOutOfTime: boolean): Promise<Table> {
  const { ready, committed } = table;
  const seeds = Object.values(committed).flatMap(({ seed }) => seed ?? []);
  const isCommitted = Object.keys(committed).length > 0;
  if (isCommitted && seeds.length === Object.keys(committed).length) {
    return advance({ ...table, ready: {}, committed: {} }, { deal: { seeds } });
  }
  const isEveryoneReady = peopleIn(table.setup, table.answer.standings).every(
    (seat) => seat in ready,
  );
  if (!isOutOfTime && !isEveryoneReady) return table;
  const commit = { commitments: Object.values(ready), ...(isCommitted && { again: true }) };
  const next = Object.entries(ready).map(([seat, commitment]) => [seat, { commitment }]);
  return advance({ ...table, ready: {}, committed: Object.fromEntries(next) }, { commit });
}

/** Whether a person is being waited for: to move, or for a deal that somebody else has asked for. */
export function isTimed({ answer: { waitingFor = [], standings }, people, ready }: Table): boolean {
  if (waitingFor.length > 0) return waitingFor.every((seat) => seat < people.length);
  return !standings?.over && Object.keys(ready).length > 0;
}

export function updateFor(table: Table, seat: number): Update {
  const { version, setup, committed } = table;
  const { views = [], standings = {}, waitingFor = [], receipt, verdict } = table.answer;
  const isStep = version === table.stepped;
  return {
    ...{ version, setup, seat, standings, waitingFor, isStep, verdict },
    players: players(table),
    locale: locales(table)[seat] ?? "",
    view: views[seat] ?? {},
    offers: table.offers[seat] ?? [],
    ready: Object.keys({ ...table.ready, ...committed }).map(Number),
    wantsSeed: seat in committed && !committed[seat]?.seed,
    receipt: isStep ? receipt : undefined,
  };
}

/** What a hint is asked about. It is the seat's own view, so no answer can give a card away. */
export const seenBy = (table: Table, seat: number) => ({
  ...table.rules,
  state: table.answer.views?.[seat]?.state,
  locale: locales(table)[seat],
});

async function advance(table: Table, step: Step): Promise<Table> {
  const about = {
    match: table.answer.match,
    locales: locales(table),
    at: new Date().toISOString(),
  };
  const response = await referee.advanceMatch({ ...step, ...about });
  const answer = toJson(v1.AdvanceMatchResponseSchema, response);
  const own = answer.views?.flatMap((view) => view.violations ?? []);
  if (answer.violations?.[0]) throw new Illegal(own?.[0] ?? answer.violations[0]);
  // A move that is provisional or taken back buys no time, and nor does another player's leaving.
  const isSameTurn = step.leave && `${answer.waitingFor}` === `${table.answer.waitingFor}`;
  const hasStood = answer.receipt && !step.takeBack && !isSameTurn;
  return stepped({ ...table, clockFrom: hasStood ? table.version : table.clockFrom }, answer);
}

async function stepped(before: Table, answer: Table["answer"]): Promise<Table> {
  const table = changed(before, { answer, stepped: before.version + 1 });
  const offers = table.people.map(async (_, seat) => {
    if (!answer.waitingFor?.includes(seat)) return [];
    const listed = await referee.listMoves(seenBy(table, seat));
    const { moves = [] } = toJson(v1.ListMovesResponseSchema, listed);
    return moves.filter((move) => !LAYING.some((action) => action in move));
  });
  return { ...table, offers: await Promise.all(offers) };
}

function changed(table: Table, changes: Partial<Table>): Table {
  return { ...table, ...changes, version: table.version + 1 };
}

function players({ people, setup }: Table): string[] {
  const names = people.map(({ name }) => name);
  if (people.length < setup.people) return names;
  return [...names, ...BOTS.filter((bot) => !names.includes(bot))].slice(0, setup.seats);
}

const locales = ({ people, setup }: Table) =>
  Array.from({ length: setup.seats }, (_, seat) => people[seat]?.locale ?? "");
