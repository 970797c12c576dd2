import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { RefereeClient, Verifier } from "rummy-referee";
import { address, HAND, keys, serve, vectors } from "./support.js";

const [FIRST_KEY, SECOND_KEY] = vectors.jwks.keys;
const [byFirst, bySecond, byStranger] = ["a genuine ScoreHand", "a retired key", "wrong key"].map(
  (name) =>
    vectors.vectors.find((vector) => vector.name === `${name} (JSON)`)?.verdict ??
    assert.fail(name),
);
const REFUSED = { name: "NotGenuineError", message: /not signed by any/ };

async function keyServer(t: TestContext) {
  const published = { keys: [FIRST_KEY] as unknown[], status: 200, fetches: 0 };
  const jwksUrl = await serve(t, (_, response) => {
    published.fetches++;
    response.writeHead(published.status).end(JSON.stringify({ keys: published.keys }));
  });
  t.mock.timers.enable({ apis: ["Date"] });
  return { published, verifier: new Verifier({ jwksUrl, retry: { attempts: 1 } }) };
}

test("calls share one fetch of the keys, and keys of other kinds are passed over", async (t) => {
  const { published, verifier } = await keyServer(t);
  published.keys.unshift({ kty: "RSA", n: "AQAB" }, { kty: "OKP", crv: "Ed25519", x: "AA" }, null);
  await Promise.all([verifier.open(byFirst), verifier.open(byFirst)]);
  await verifier.open(byFirst);
  assert.equal(published.fetches, 1);
});

test("a new key is fetched as soon as verdicts name it", async (t) => {
  const { published, verifier } = await keyServer(t);
  await verifier.open(byFirst);
  published.keys.push(SECOND_KEY);
  await Promise.all([verifier.open(bySecond), verifier.open(bySecond)]);
  assert.equal(published.fetches, 2);
});

test("unknown key ids cause at most one fetch in ten seconds", async (t) => {
  const { published, verifier } = await keyServer(t);
  await verifier.open(byFirst);
  for (const fetches of [2, 3]) {
    for (let tick = 0; tick < 10; tick++) {
      await assert.rejects(verifier.open(byStranger), REFUSED);
      t.mock.timers.tick(1000);
    }
    assert.equal(published.fetches, fetches);
  }
});

test("a key that was removed lapses in five minutes", async (t) => {
  const { published, verifier } = await keyServer(t);
  await verifier.open(byFirst);
  published.keys = [SECOND_KEY];
  t.mock.timers.tick(300_000);
  await assert.rejects(verifier.open(byFirst), REFUSED);
});

test("while the keys cannot be fetched, fresh ones serve and stale ones do not", async (t) => {
  const { published, verifier } = await keyServer(t);
  await verifier.open(byFirst);
  published.status = 503;
  await assert.rejects(verifier.open(byStranger), { name: "UnavailableError" });
  await assert.rejects(verifier.open(byStranger), REFUSED);
  await verifier.open(byFirst);
  t.mock.timers.tick(300_000);
  await assert.rejects(verifier.open(byFirst), { name: "UnavailableError" });
  published.status = 200;
  await verifier.open(byFirst);
});

test("the API key is not sent to where the keys are published", async (t) => {
  const seen: unknown[] = [];
  const jwksUrl = await serve(t, (request, response) => {
    seen.push(request.headers.authorization);
    response.end(keys);
  });
  await new RefereeClient(address, { jwksUrl, apiKey: "secret" }).scoreHand(HAND);
  assert.deepEqual(seen, [undefined]);
});

test("a page that is not a JWKS is named", async (t) => {
  const jwksUrl = await serve(t, (_, response) => response.end("<html>"));
  await assert.rejects(new Verifier({ jwksUrl }).open(byFirst), /did not answer with a JWKS/);
});

test("the deadline covers the fetch of keys", async (t) => {
  const jwksUrl = await serve(t, () => {});
  const referee = new RefereeClient(address, { jwksUrl, timeoutMs: 300, retry: { attempts: 1 } });
  await assert.rejects(referee.scoreHand(HAND), {
    name: "DeadlineError",
    message: /within 300 ms/,
  });
});
