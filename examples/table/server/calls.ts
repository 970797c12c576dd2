// The calls that a page may make. Nothing that it sends is used before it has been checked.

import { toJson } from "@bufbuild/protobuf";
import * as v1 from "rummy-referee/v1";
import * as z from "zod";
import type { Calls } from "../messages.js";
import { Refusal, referee } from "./referee.js";
import { roomOf, store } from "./room.js";
import { join, open, seenBy } from "./table.js";

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const locale = z.string().regex(/^[\w-]{2,35}$/);
const pass = z.object({ id: z.uuid(), token: hash });
const person = z.object({ name: z.string().trim().min(1).max(20), locale });
// The referee checks these itself.
const anyObject = <Json>() => z.custom<Json>((value) => value instanceof Object);
const setup = z
  .object({
    ruleset: z.string(),
    seats: z.int().min(2).max(8),
    people: z.int().min(1),
    rounds: z.int().min(0),
    level: z.enum(["BOT_LEVEL_EASY", "BOT_LEVEL_BEST"]),
  })
  .refine(({ people, seats }) => people <= seats, "There are more people than seats");
const action = z.discriminatedUnion("ask", [
  z.object({ ask: z.literal("ready"), commitment: hash }),
  z.object({ ask: z.literal("reveal"), seed: hash, nextCommitment: hash }),
  z.object({ ask: z.literal("play"), move: anyObject<v1.MoveJson>() }),
  z.object({ ask: z.literal("speak"), locale }),
  z.object({ ask: z.enum(["takeBack", "rejoin", "leave", "finish"]) }),
]);
export const greeting = pass.extend({ from: z.int().min(0) });

/** Asked for once, because the referee describes every ruleset in full. */
let games: Calls["rulesets"][1] | undefined;

async function ownView(body: unknown) {
  const { id, token } = pass.parse(body);
  const room = await roomOf(id);
  const seat = room.seat(token);
  if (!room.table.answer.waitingFor?.includes(seat)) throw new Refusal(409, "It is not your turn");
  return seenBy(room.table, seat);
}

export const calls: { [Name in keyof Calls]: (body: unknown) => Promise<Calls[Name][1]> } = {
  keys: async () => toJson(v1.ListKeysResponseSchema, await referee.listKeys()),
  async rulesets() {
    games ??= (await referee.listRulesets()).rulesets.map(({ name, title }) => ({ name, title }));
    return games;
  },
  async ruleset(body) {
    const answer = await referee.getRuleset(anyObject<v1.GetRulesetRequestJson>().parse(body));
    return toJson(v1.GetRulesetResponseSchema, answer).ruleset ?? {};
  },
  async open(body) {
    const asked = pass.extend({ setup, person }).parse(body);
    // The page chose the id, so asking twice opens one table.
    await store.swap(asked.id, 0, await open(asked.setup, asked.person, asked.token));
    return { seat: (await roomOf(asked.id)).seat(asked.token) };
  },
  async peek(body) {
    const { table } = await roomOf(pass.pick({ id: true }).parse(body).id);
    return { setup: table.setup, names: table.people.map(({ name }) => name) };
  },
  async join(body) {
    const asked = pass.extend({ person }).parse(body);
    const room = await roomOf(asked.id);
    await room.change((table) => join(table, asked.person, asked.token));
    return {};
  },
  async act(body) {
    const asked = pass.extend({ version: z.int(), action }).parse(body);
    return (await roomOf(asked.id)).act(asked.token, asked.version, asked.action);
  },
  // This is a bot's help. Take it out wherever people play each other in earnest.
  async suggest(body) {
    return toJson(v1.SuggestTurnResponseSchema, await referee.suggestTurn(await ownView(body)));
  },
  async tryOut(body) {
    const { moves } = z.object({ moves: z.array(anyObject<v1.MoveJson>()) }).parse(body);
    const request = { ...(await ownView(body)), moves, verdictMode: v1.VerdictMode.NONE };
    return toJson(v1.ValidateMoveResponseSchema, await referee.validateMove(request));
  },
};
