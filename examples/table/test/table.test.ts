// One file, so that the tests share a browser and a referee.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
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

draftTests();

// They spend most of their time waiting.
describe("the table", { concurrency: 3 }, () => {
  outageTests();
  playTests(table);
  companyTests(table);
  evidenceTests(referee, table);
});
