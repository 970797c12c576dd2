import assert from "node:assert/strict";
import { test } from "node:test";
import { Ruling } from "rummy-referee";
import { all, client, meddledWith } from "./support.js";

function log(reference: number) {
  return {
    ruleset: "gin",
    reference: String(reference),
    rounds: [{ dealer: 0, shuffle: { seeds: ["a"] } }],
  };
}

function withResults(
  change: (results: { index: number; audit: Record<string, unknown> }[]) => unknown,
) {
  const referee = meddledWith((body) => {
    const answer = JSON.parse(Buffer.from(body).toString());
    change(answer.results);
    return JSON.stringify(answer);
  });
  return all(referee.auditGames([log(0), log(1)]));
}

test("logs are read as they are needed, and their outcomes keep their order", async () => {
  let read = 0;
  async function* logs() {
    while (read < 7) yield read++ === 3 ? JSON.parse('{"rounds":[{"deeler":0}]}') : log(read - 1);
  }
  const referee = client();
  const seen = [];
  for await (const { index, audit, error } of referee.auditGames(logs(), {
    batchSize: 2,
    verdictMode: "VERDICT_MODE_SHAREABLE",
  })) {
    assert.ok(read <= index + 2);
    seen.push(
      error?.field ?? (await referee.verifier.openShareable(audit?.shareableVerdict)).reference,
    );
    assert.equal(index, seen.length - 1);
  }
  assert.deepEqual(seen, ["0", "1", "2", "rounds[0].deeler", "4", "5", "6"]);
});

test("no logs, no call", async () => {
  assert.deepEqual(await all(client({ fetch: () => assert.fail() }).auditGames([])), []);
});

test("a batch over the referee's limit is split", async () => {
  const logs = Array.from({ length: 1001 }, () => ({}));
  const outcomes = await all(client().auditGames(logs, { batchSize: 2000 }));
  assert.deepEqual(
    outcomes.map(({ index, error }) => [index, error?.status]),
    logs.map((_, index) => [index, "INVALID_ARGUMENT"]),
  );
});

test("a log that is too large fails alone", async () => {
  const huge = { ...log(1), reference: "x".repeat(5_000_000) };
  const outcomes = await all(
    client().auditGames([log(0), huge, log(2)], { verdictMode: "VERDICT_MODE_NONE" }),
  );
  assert.deepEqual(
    outcomes.map(({ audit, error }) => error?.status ?? audit?.ruling),
    [Ruling.UNPROVEN, "RESOURCE_EXHAUSTED", Ruling.UNPROVEN],
  );
});

test("a batch's answers come from their payloads, and newer fields beside them do no harm", async () => {
  const [first] = await withResults(([result]) =>
    Object.assign(result?.audit ?? {}, { ruling: "RULING_LEGAL", newer: 1 }),
  );
  assert.equal(first?.audit?.ruling, Ruling.UNPROVEN);
});

test("a batch whose results were swapped, stripped or dropped is refused", async () => {
  await assert.rejects(
    withResults((results) =>
      results.reverse().map((result, index) => Object.assign(result, { index })),
    ),
    { name: "NotGenuineError", message: /another request/ },
  );
  await assert.rejects(
    withResults(([result]) => delete result?.audit.verdict),
    { name: "NotGenuineError" },
  );
  await assert.rejects(
    withResults((results) => results.pop()),
    /one result a log/,
  );
});
