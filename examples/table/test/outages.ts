// A whole match between two people, with every slip and outage that the table must survive.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Person, PHONE } from "./person.js";
import { folder, startReferee, startTable } from "./servers.js";

const TURN_SECONDS = 12;

export function outageTests(): void {
  test("two people finish a match through double taps, outages and timeouts", async (t) => {
    const [host, friend] = [
      await Person.arrive(t),
      await Person.arrive(t, { ...PHONE, locale: "de" }),
    ];
    const MATCHES = join(folder, "outages");
    let referee = await startReferee();
    let table = await startTable(referee, { MATCHES });
    const restartTable = async (settings = {}) => {
      await table.kill();
      await host.page.getByText("The table cannot be reached").waitFor();
      table = await startTable(referee, { MATCHES, PORT: table.port, ...settings });
      await host.$(".notice .fault-text").waitFor({ state: "detached" });
    };
    const restartReferee = async () => {
      referee = await startReferee(referee.port);
    };

    // A round of gin is short whatever is dealt. One of Rummy can go on for hundreds of turns.
    await host.choose(table.url, { ruleset: "gin", rounds: "1", people: "2" });
    await host.$("form .primary").dblclick();
    const link = await host.$(".result a").innerText();
    assert.equal(readdirSync(MATCHES).length, 1);

    // The referee stops between the commit and the deal.
    let stopping: Promise<void> | undefined;
    await friend.page.route("**/api/act", async (route) => {
      if (route.request().postDataJSON().action.ask === "reveal") stopping ??= referee.kill();
      await stopping;
      await route.continue();
    });
    await friend.page.goto(link);
    await friend.$("form input").fill("<b>Mia</b>");
    await friend.$("form .primary").dblclick();
    await friend.page.getByText("Der Schiedsrichter antwortet nicht").waitFor();
    await restartReferee();
    await host.hasTurn();
    await friend.page.getByText("Warten auf Guest").waitFor();
    assert.deepEqual(await host.$(".seats bdi").allInnerTexts(), ["Guest", "<b>Mia</b>"]);

    // The invitation now leads back to the seat.
    await friend.page.goto(link);
    await friend.page.getByText("Warten auf Guest").waitFor();

    // A second tab of the same seat follows along.
    const twin = new Person(await host.page.context().newPage());
    await twin.page.goto(host.page.url());
    await twin.hasTurn();
    await host.page.bringToFront();

    await host.pause();
    await host.$('[data-pile="PILE_DISCARDS"]').dblclick({ delay: 60 });
    await host.$(".hand .drawn").waitFor();
    await host.pause();
    assert.deepEqual(host.moves.map(Object.keys), [["player", "draw", "at"]]);
    assert.equal(await host.$(".fault-text").count(), 0);

    await twin.$(".hand .drawn").waitFor();
    await twin.page.goto("about:blank");

    // Each outage lasts longer than a turn, and the turn is still there afterwards.
    const { version } = host.latest;
    const outlast = () => host.page.waitForTimeout((TURN_SECONDS + 1) * 1000);
    await restartTable({ TURN_SECONDS: `${TURN_SECONDS}` });
    await referee.kill();
    await host.page.getByText("The referee is not answering").waitFor();
    await outlast();
    await restartReferee();
    await host.$(".notice .fault-text").waitFor({ state: "detached" });
    table.signal("SIGSTOP");
    await outlast();
    await host.page.getByText("The table cannot be reached").waitFor();
    table.signal("SIGCONT");
    await host.$(".notice .fault-text").waitFor({ state: "detached" });
    assert.equal(host.latest.version, version);

    await friend.page
      .getByText("Guest überschreitet die Zeit")
      .first()
      .waitFor({ state: "attached" });
    await restartTable();
    // A move that is made during an outage goes through when it ends, and only once.
    await friend.hasTurn();
    await referee.kill();
    await friend.press(friend.$('[data-pile="PILE_STOCK"]'));
    await friend.page.getByText("Der Schiedsrichter antwortet nicht").waitFor();
    await restartReferee();
    await friend.$(".hand .drawn").waitFor();
    assert.equal(friend.moves.length, 1);
    await friend.$(".hand .drawn").tap();
    await friend.$('[data-pile="PILE_DISCARDS"]').tap();
    await friend.press("endTurn");
    await host.hasTurn();
    assert.match(await host.$(".warning").innerText(), /lost to the clock: 1\..*3 /s);

    const playOn = async (person: Person): Promise<number> => {
      while (await person.hasTurn()) await person.playSuggestion();
      if (await person.button("newMatch").count()) return 1;
      // A void round is dealt again.
      assert.deepEqual(person.latest.standings.totals, [0, 0]);
      await person.press("nextRound");
      await person.$(".result").waitFor({ state: "detached" });
      return 1 + (await playOn(person));
    };
    const [deals] = await Promise.all([playOn(host), playOn(friend)]);
    // The twin took no part in the rest of the match, and catches up on all of it.
    await twin.page.goto(host.page.url());
    for (const person of [host, twin]) {
      assert.match(
        await person.$(".result").innerText(),
        new RegExp(`won the match.*could not choose: ${deals} of ${deals}`, "s"),
      );
    }
    assert.doesNotMatch(host.frames + friend.frames, /"(match|log|views|stock|tokenHash)":/);
    for (const person of [host, friend]) {
      const said = await person.verify(folder);
      assert.match(
        said,
        new RegExp(`The log agrees with what was saved.*In ${deals} of ${deals} round`, "s"),
      );
    }
  });
}
