// One file, so that the tests share a browser and a referee.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { toJson } from "@bufbuild/protobuf";
import { RefereeClient } from "rummy-referee";
import * as v1 from "rummy-referee/v1";
import { roundNumber } from "../messages.js";
import { Store } from "../server/store.js";
import { companyTests } from "./company.js";
import { draftTests } from "./draft.js";
import { evidenceTests } from "./evidence.js";
import { outageTests } from "./outages.js";
import { playTests } from "./play.js";
import { folder, startReferee, startTable } from "./servers.js";

const referee = await startReferee();
const table = await startTable(referee);

test("of writers that race for a version, exactly one wins", async () => {
  const store = new Store<number>(join(folder, "race"));
  const won = await Promise.all([0, 1, 2, 3].map((writer) => store.swap("match", 0, writer)));
  assert.equal(won.filter(Boolean).length, 1);
  assert.equal(await store.latest("match"), won.indexOf(true));
});

test("a void round is played again under its own number", async () => {
  const client = new RefereeClient(referee.url);
  const setup = { ruleset: "gin", players: ["Ana", "Ben"], houseRules: { maxTimeouts: 0 } };
  let { match } = toJson(v1.StartMatchResponseSchema, await client.startMatch(setup));
  const advance = async (step: v1.AdvanceMatchRequestJson) => {
    const response = await client.advanceMatch({ match, ...step });
    const answer = toJson(v1.AdvanceMatchResponseSchema, response);
    match = answer.match;
    return { view: answer.views?.[0] ?? {}, standings: answer.standings ?? {}, ...answer };
  };
  let now = await advance({ deal: {} });
  while (!now.view.result) now = await advance({ timeout: { player: now.waitingFor?.[0] } });
  assert.equal(now.view.result.ending, "ENDING_VOID");
  assert.equal(roundNumber(now), 1);
  assert.equal(roundNumber(await advance({ deal: {} })), 1);
  assert.equal(roundNumber(await advance({ resign: { player: 0 } })), 1);
  assert.equal(roundNumber(await advance({ deal: {} })), 2);
});

draftTests();

// They spend most of their time waiting.
describe("the table", { concurrency: 3 }, () => {
  outageTests();
  playTests(table);
  companyTests(table);
  evidenceTests(referee, table);
});
