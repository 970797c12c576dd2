import assert from "node:assert/strict";
import { test } from "node:test";
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { WireType } from "@bufbuild/protobuf/wire";
import { type Input, Phase, Pile, Ruling } from "rummy-referee";
import {
  DealRoundResponseSchema,
  type MeldKind,
  MoveSchema,
  ValidateMoveRequestSchema,
} from "rummy-referee/v1";
import { all, client, HAND, meddledWith } from "./support.js";

type Request = Input<typeof ValidateMoveRequestSchema>;
const NEWER = [{ no: 1000, wireType: WireType.Varint, data: new Uint8Array([1]) }];

test("JSON, messages and a mix of them all say the same", async () => {
  const players = [{ hand: ["2C", "9D"] }, { hiddenCards: 9 }];
  const draw = { case: "draw", value: { pile: Pile.DISCARDS } } as const;
  const state = { toMove: 0, phase: "PHASE_DRAW", players, discards: ["8D"] } as const;
  const requests: Request[] = [
    { state, moves: [{ player: 0, draw: { pile: "PILE_DISCARDS" } }] },
    {
      state: { ...state, phase: Phase.DRAW },
      moves: [{ player: 0, draw: { pile: Pile.DISCARDS } }],
    },
    { state, moves: [create(MoveSchema, { player: 0, action: draw })] },
    { state, moves: [{ ...create(MoveSchema, { action: draw }), player: 0 }] },
    JSON.parse(
      JSON.stringify({ state, moves: [{ player: 0, draw: { pile: 2 } }], house_rules: null }),
    ),
  ];
  for (const request of requests) {
    const answer = await client().validateMove({ ...request, ruleset: "rummy-30" });
    assert.equal(answer.ruling, Ruling.LEGAL);
    assert.deepEqual(answer.state?.players[0]?.hand.slice().sort(), ["2C", "8D", "9D"]);
  }
});

test("what protobuf-es would drop or bend is refused, by the compiler and when run", async () => {
  const cases: [string, Request][] = [
    // @ts-expect-error
    ["houseRules.distinctSuit", { houseRules: { distinctSuit: true } }],
    // @ts-expect-error
    ["houseRules.distinctSuits", { houseRules: { distinctSuits: "false" } }],
    // @ts-expect-error
    ["state.phase", { state: { phase: "PLAY" } }],
    // @ts-expect-error
    ["state.to_move", { state: { toMove: 0, to_move: 1 } }],
    // @ts-expect-error
    ["state", { state: Promise.resolve({}) }],
    // @ts-expect-error
    ["moves", { moves: { player: 0 } }],
    // @ts-expect-error
    ["moves[0].meld.cards[1]", { moves: [{ meld: { cards: ["2C", 3] } }] }],
    ["moves[0].player", { moves: [{ player: 0.5 }] }],
    ["moves[1].pass", { moves: [{}, { dead: {}, pass: {} }] }],
  ];
  const referee = client({ fetch: () => assert.fail("nothing should be sent") });
  for (const [field, request] of cases) {
    await assert.rejects(referee.validateMove(request), { name: "BadRequestError", field });
  }
});

test("a request that is changed while its call is out is still verified as sent", async () => {
  const request = { ...HAND, cards: ["KH"] };
  const answer = client().scoreHand(request);
  request.cards.push("7D");
  assert.equal((await answer).points, 10);
});

for (const text of ['槟城 Zoë 🃏 "\\\n\0', "\uFEFFfrom a file", "__proto__", "constructor"]) {
  test(`the text ${JSON.stringify(text)} is signed as it was written`, async () => {
    const referee = client();
    const rounds = [{ dealer: 0, shuffle: { seeds: ["a"] } }];
    const tags = Object.fromEntries([
      [text, text],
      ["z", ""],
      ["7", "a"],
    ]);
    const log = { ruleset: "gin", reference: text, tags, rounds };
    const [batched] = await all(referee.auditGames([log]));
    for (const audit of [await referee.auditGame({ log }), batched?.audit]) {
      const { call } = await referee.verifier.open(audit?.verdict);
      assert.ok(call.case === "auditGame");
      assert.equal(call.value.request?.reference, text);
      assert.deepEqual({ ...call.value.request?.tags }, tags);
    }
  });
}

test("a newer referee's state goes back with every field and enum value", async () => {
  const { state } = await meddledWith((body) => {
    const answer = fromBinary(DealRoundResponseSchema, body);
    assert.ok(answer.state?.players[0]);
    answer.state.$unknown = answer.state.players[0].$unknown = NEWER;
    answer.state.melds = [
      { $typeName: "rummy.referee.v1.Meld", cards: [], laidBy: [], kind: 9 as MeldKind },
    ];
    return toBinary(DealRoundResponseSchema, answer);
  }).dealRound({ ruleset: "gin" });
  assert.ok(state);
  let sent = create(ValidateMoveRequestSchema);
  const referee = client({
    fetch: (url, init) => {
      sent = fromBinary(ValidateMoveRequestSchema, init.body as Uint8Array);
      return fetch(url, init);
    },
  });
  // This referee is not newer, and so refuses them.
  await assert.rejects(referee.validateMove({ ruleset: "gin", state: { ...state } }), {
    name: "BadRequestError",
  });
  assert.deepEqual(sent.state, state);
  assert.deepEqual([sent.state.$unknown?.[0]?.no, sent.state.melds[0]?.kind], [1000, 9]);
});

test("a log with a newer referee's move is not stripped of it for a batch", async () => {
  const move = {
    ...create(MoveSchema, { player: 1, action: { case: "pass", value: {} } }),
    $unknown: NEWER,
  };
  const log = { ruleset: "gin", rounds: [{ dealer: 0, shuffle: { seeds: ["a"] }, moves: [move] }] };
  const [outcome] = await all(client().auditGames([log]));
  assert.match(outcome?.error?.message ?? "", /1000/);
});
