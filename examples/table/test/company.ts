// What happens between people: going out, coming back, leaving, and answering a knock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "./person.js";
import { folder, type Server } from "./servers.js";

const DROP = { drop: {} };
const DRAW = { draw: { pile: "PILE_STOCK" } } as const;

/** One card is no group, whatever was dealt. */
async function declareWrongly(person: Person): Promise<void> {
  await person.play(DRAW);
  const [card, lone = "", ...rest] = person.held;
  await person.play({ declare: { card, groups: [{ cards: [lone] }, { cards: rest }] } });
}

export function companyTests({ url }: Server): void {
  test("a friend who is knocked out of a pool is waited for, rejoins, and later declines", async (t) => {
    const [host, friend, third] = [
      await Person.arrive(t),
      await Person.arrive(t, PHONE),
      await Person.arrive(t),
    ];
    // The lobby would seat a bot, which might win a round before its time.
    await host.page.route("**/api/open", (route) => {
      const postData = route.request().postDataJSON();
      postData.setup.people = 3;
      return route.continue({ postData });
    });
    await host.start(url, { ruleset: "indian-pool-101", seats: "3", rounds: "0" });
    const link = await host.$(".result a").innerText();
    for (const person of [friend, third]) await person.start(link, {});
    const deal = (...people: Person[]) =>
      Promise.all(people.map((each) => each.press("nextRound")));

    await host.play(DROP);
    await declareWrongly(friend);
    await deal(host, friend, third);
    await declareWrongly(friend);
    await third.play(DROP);
    await friend.told("You are out of the match, but you may rejoin.");
    await host.$(".seats li:nth-child(2)").getByText("Out of the match").waitFor();
    await deal(host, third);
    await host.told("Waiting for Guest 2.");
    await friend.press("rejoin");
    await friend.confirm();
    await deal(friend);

    await third.play(DROP);
    assert.deepEqual(third.latest.standings.totals, [20, 21, 20]);
    assert.equal(await third.$(".seats").getByText("Out of the match").count(), 0);
    await host.play(DRAW);
    await host.play({ discard: { card: host.held[0] } });
    await declareWrongly(friend);
    await friend.press("leave");
    await friend.confirm();
    await friend.told("Its verdict will be here");
    const newest = friend.$(".latest :last-child").filter({ hasText: "Guest 2 leaves the match" });
    const box = await newest.boundingBox();
    assert.ok(box && box.width > 100 && box.x + box.width <= PHONE.viewport.width);

    // A refusal does not outlast the scene that it was about.
    await host.$("aside").getByText("Guest 2 leaves").waitFor();
    await host.press(host.$('[data-pile="PILE_STOCK"]'));
    await host.$(".notice .fault-text").waitFor();
    await third.leave();
    await host.told("The match is over.");
    await host.$(".seats li:nth-child(3)").getByText("Out of the match").waitFor();
    assert.match(await friend.$(".result").innerText(), /Guest won the match.*choose: 3 of 3/s);
  });

  test("the host changes language, plays on when the friend leaves in mid-round, and finishes", async (t) => {
    const [host, friend] = [await Person.arrive(t, PHONE), await Person.arrive(t)];
    await host.start(url, { ruleset: "indian-13", seats: "3", people: "2" });
    await friend.start(await host.$(".result a").innerText(), {});
    await host.told("Your turn");
    await host.$('[data-key="☰"]').tap();
    await host.$('[name="locale"]').selectOption("de");
    await host.until(({ locale }) => locale === "de");
    await friend.leave();
    await friend.told("Its verdict will be here");
    await host.$(".latest").getByText("Guest 2").waitFor();
    await host.press("drop");
    await host.confirm();
    await host.press("finish");
    await host.confirm();
    const story = await host.$("aside li").allTextContents();
    assert.deepEqual(
      story.filter((text) => /^R\w+ 1$/.test(text)),
      ["Round 1"],
    );
    assert.doesNotMatch(story.join(), /leaves|drops/);
    await friend.$(".checked").waitFor();
    assert.match(await host.verify(folder), /Out of the match: Guest 2.*The log agrees/s);
  });

  test("the defender at gin lays their cards by hand, and ends the round", async (t) => {
    const person = await Person.arrive(t, PHONE);
    const start = () => person.start(url, { ruleset: "gin", level: "BOT_LEVEL_BEST" });
    // The person never knocks, so the bot does, unless the stock runs out first.
    await start();
    for (;;) {
      await person.until(({ waitingFor, view }) => waitingFor.includes(0) || view.result);
      if (person.latest.view.state?.phase === "PHASE_REPLY") break;
      const [move = {}] = person.latest.view.result ? [] : await person.suggested();
      if (person.latest.view.result) await start();
      else await person.play(move.knock ? { discard: { card: move.knock.card } } : move);
    }
    await person.told("Your opponent knocked");
    const [held, moves] = [person.held, await person.suggested()];
    const lay = async (cards: string[] = [], place: number | string = "new") => {
      for (const name of cards)
        await person.$(`.hand [data-name="${name}"]`).tap({ position: { x: 8, y: 30 } });
      await person.$(`.slot[data-place="${place}"], [data-key="meld ${place}"]`).tap();
    };
    await lay(held.slice(0, 2));
    await person.press("endTurn");
    await person.$(".at-fault").waitFor();
    await person.press("putBack");
    for (const { meld, layOff } of moves) {
      if (meld) await lay(meld.cards);
      if (layOff) await lay(layOff.cards, layOff.meld ?? 0);
    }
    const laid = moves.flatMap(({ meld, layOff }) => (meld ?? layOff)?.cards ?? []);
    const left = held.filter((card) => !laid.includes(card));
    await person.press("endTurn");
    if (left.length > 0) assert.match(await person.confirm(), /counts against you/);
    await person.$(".result table").waitFor();
    assert.deepEqual(person.held, left);
  });
}
