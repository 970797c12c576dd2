import assert from "node:assert/strict";
import { test } from "node:test";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { Seat } from "rummy-referee";
import { MoveSchema, type ViewMatchResponse, ViewMatchResponseSchema } from "rummy-referee/v1";
import { misjudged, playMatch } from "./match.js";
import { all, client, meddledWith, receipts } from "./support.js";

test("a match is played, replayed and explained, and a doctored end is refused", async () => {
  const referee = client();
  const { match, log, standings, verdict } = await playMatch(referee);
  assert.ok(standings?.over && verdict && log);
  assert.ok((await referee.replayGame({ log })).steps.length > 2);
  const [outcome] = await all(referee.auditGames([log], { explain: true }));
  assert.ok(outcome?.audit?.rounds[0]?.workings.length);

  const viewed = (doctor: (answer: ViewMatchResponse) => unknown) =>
    meddledWith((body) => {
      const answer = fromBinary(ViewMatchResponseSchema, body);
      doctor(answer);
      return toBinary(ViewMatchResponseSchema, answer);
    }).viewMatch({ match });
  assert.ok((await viewed(() => {})).verdict);
  const doctors: Parameters<typeof viewed>[0][] = [
    (answer) => answer.log?.players.reverse(),
    (answer) => answer.standings?.totals.reverse(),
    (answer) => answer.standings?.winners.push(0),
    (answer) => delete answer.verdict,
    (answer) => Object.assign(answer, { receipt: answer.verdict }),
  ];
  for (const doctor of doctors) await assert.rejects(viewed(doctor), { name: "NotGenuineError" });
});

test("every receipt vector is judged as it says", async () => {
  assert.deepEqual(await misjudged(receipts), []);
});

test("a misspelt check of a receipt is refused", async () => {
  await assert.rejects(client().verifier.openReceipt({}, { previus: {} } as object), TypeError);
});

test("a seat writes every kind of move", () => {
  const kinds = MoveSchema.oneofs[0]?.fields.map((field) => field.localName) ?? [];
  assert.deepEqual(
    kinds.filter((kind) => kind in Seat.prototype),
    kinds,
  );
  assert.deepEqual(new Seat(1).knock("9D", [["4S"]]), {
    player: 1,
    knock: { card: "9D", melds: [{ cards: ["4S"] }] },
  });
});
