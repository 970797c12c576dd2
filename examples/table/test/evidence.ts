// Verdicts, saved matches, and tables or pages that do not play fair.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Action, News, Update } from "../messages.js";
import { Person } from "./person.js";
import { folder, type Server, startTable } from "./servers.js";

type Meddle = { action?: (action: Action) => void; update?: (update: Update) => void };
const CHEATS: Record<string, Meddle> = {
  "does not hold your commitment": {
    action: (action) => {
      if (action.ask === "ready") action.commitment = "0".repeat(64);
    },
  },
  signature: {
    update: ({ receipt, wantsSeed }) => {
      if (receipt && wantsSeed) receipt.payload = btoa(`${atob(receipt.payload ?? "")} `);
    },
  },
  "out of order": {
    update: ((seen) => (update: Update) => {
      if (update.receipt) update.receipt = seen.receipt ??= update.receipt;
    })({} as { receipt?: object }),
  },
};

export function evidenceTests(referee: Server, { url }: Server): void {
  test("leaving a match with no set end gives a verdict, and each match has its own file", async (t) => {
    const person = await Person.arrive(t);
    const names = [];
    for (const ruleset of ["penang", "rummy"]) {
      await person.start(url, { ruleset, rounds: "0" });
      await person.hasTurn();
      assert.match(await person.leave(), /win.*cannot be undone/s);
      await person.$(".checked").waitFor();
      names.push(await person.save(folder));
    }
    const [one, other] = names.map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
    const files: [unknown, RegExp][] = [
      [one, /the signed verdict agrees/],
      [other, /the signed verdict agrees/],
      [{ ...one, verdict: other.verdict }, /The check failed.*not those of the receipts/],
      [{ ...one, seeds: other.seeds }, /The check failed.*A seed of yours/],
      [{ ...one, receipts: one.receipts.slice(0, -1) }, /The check failed.*last receipt/],
      [{ ...one, verdict: undefined }, /no verdict yet/],
      [[1], /not a saved match/],
    ];
    await person.page.goto(url);
    for (const [index, [content, said]] of files.entries()) {
      const path = join(folder, `changed-${index}.json`);
      writeFileSync(path, JSON.stringify(content));
      await person.$('[type="file"]').setInputFiles(path);
      const outcome = person
        .$(":is(.checked, .fault-text)")
        .filter({ hasText: `changed-${index}` });
      assert.match(await outcome.innerText(), said);
    }
  });

  test("a friend who never reveals a seed cannot hold up the deal", async (t) => {
    const [host, friend] = [await Person.arrive(t), await Person.arrive(t)];
    const table = await startTable(referee, { TURN_SECONDS: "5" });
    // The friend commits first, however slowly their page loads.
    const hasCommitted = friend.page.waitForResponse("**/api/act");
    await host.page.route("**/api/act", (route) => hasCommitted.then(() => route.continue()));
    await host.start(table.url, { ruleset: "rummy", people: "2" });
    await friend.page.route("**/api/act", (route) =>
      route.request().postDataJSON().action.ask === "reveal" ? undefined : route.continue(),
    );
    await friend.start(await host.$(".result a").innerText(), {});
    for (const person of [host, friend]) {
      await person.$(".hand .piece").first().waitFor();
      assert.match(await person.$("aside").innerText(), /The house could have chosen this deal/);
    }
    await table.kill();
  });

  test("the server takes an action once, from its own seat, and nothing malformed", async (t) => {
    const person = await Person.arrive(t);
    const sent = person.page.waitForRequest("**/api/open");
    await person.start(url, { ruleset: "rummy" });
    await person.hasTurn();
    const { id, token, setup, person: who } = (await sent).postDataJSON();
    const post = async (name: string, data: object) => {
      const answer = await person.page.request.post(`${url}/api/${name}`, { data });
      return answer.ok() ? Object.keys(await answer.json()).join() : answer.status();
    };
    const { version } = person.latest;
    const play = (move: object, more = {}) =>
      post("act", { id, token, version, action: { ask: "play", move }, ...more });
    const [draw, stranger] = [{ draw: { pile: "PILE_STOCK" } }, "0".repeat(64)];
    assert.equal(await play(draw, { token: stranger }), 403);
    assert.equal(await play(draw, { id: randomUUID() }), 404);
    assert.equal(await play(draw, { id: "../outages" }), 400);
    assert.equal(await play({ ...draw, player: 1 }), 400);
    assert.equal(await play({ shuffle: {} }), 400);
    assert.equal(await play(draw, { version: version + 1 }), "isStale");
    assert.equal(await post("act", { id, token, version, action: { ask: "finish" } }), 409);
    assert.equal(await post("join", { id, token: stranger, person: who }), 409);
    assert.equal(await post("open", { id, token: stranger, setup, person: who }), 403);
    assert.deepEqual((await Promise.all([play(draw), play(draw)])).sort(), ["isStale", "version"]);
    assert.equal(await play({ discard: { card: (await person.hand())[0] } }), "isStale");
  });

  for (const [complaint, meddle] of Object.entries(CHEATS)) {
    test(`the page keeps its seed from a cheating table: ${complaint}`, async (t) => {
      const [{ page }, asked] = [await Person.arrive(t), [] as string[]];
      await page.route("**/api/act", (route) => {
        const postData = route.request().postDataJSON();
        asked.push(postData.action.ask);
        meddle.action?.(postData.action);
        route.continue({ postData });
      });
      await page.routeWebSocket(/./, (socket) =>
        socket.connectToServer().onMessage((data) => {
          const news: News = JSON.parse(String(data));
          for (const update of news.updates) meddle.update?.(update);
          socket.send(JSON.stringify(news));
        }),
      );
      await page.goto(url);
      await page.getByRole("button", { name: "Start" }).click();
      assert.match(await page.getByText("Do not trust").innerText(), new RegExp(complaint));
      assert.deepEqual(asked, ["ready"]);
    });
  }
}
