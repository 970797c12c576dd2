// Moving the cards, in every game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE } from "./person.js";
import type { Server } from "./servers.js";

const LOCALES = ["en", "ms", "zh", "hi", "de", "tr"];

async function assertInView(person: Person, ...selectors: string[]) {
  const { width, height } = PHONE.viewport;
  for (const selector of selectors) {
    await person.$(selector).first().waitFor();
    for (const each of await person.$(selector).all()) {
      const box = (await each.boundingBox()) ?? assert.fail(`${selector} is hidden`);
      const isInView =
        box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert.ok(isInView, `${selector} is at ${JSON.stringify(box)}`);
    }
  }
}

export function playTests({ url }: Server): void {
  test("a person on a phone leads, and plays a turn, in every ruleset", async (t) => {
    const person = await Person.arrive(t, PHONE);
    await person.page.goto(url);
    await person.$("form").waitFor();
    const options = person.$('[name="ruleset"] option');
    const rulesets = await options.evaluateAll((all) =>
      all.map((each) => (each as HTMLOptionElement).value),
    );
    assert.ok(rulesets.length >= 20 && rulesets.includes("tile-rummy"));
    for (const [index, ruleset] of rulesets.entries()) {
      const locale = LOCALES[index % LOCALES.length] ?? "";
      await person.start(url, { locale, ruleset, ...(ruleset === "canasta" && { seats: "3" }) });
      assert.ok(await person.hasTurn(), ruleset);
      assert.deepEqual([person.latest.locale, person.latest.setup.ruleset], [locale, ruleset]);
      await assertInView(person, ".hand", ".felt", "[role=timer]", ".notice", ".buttons button");
      const felt = await person.$(".felt").boundingBox();
      assert.ok(felt && felt.height > 150, `${ruleset} leaves the felt ${felt?.height}`);
      const { version } = person.latest;
      const isFirstTurn = () =>
        person.updates.slice(version).every(({ waitingFor }) => waitingFor.includes(0));
      while (isFirstTurn()) await person.playSuggestion();
    }
  });

  test("an illegal meld is shown where it lies, and the cards stay put", async (t) => {
    const person = await Person.arrive(t, PHONE);
    await person.start(url, { ruleset: "penang", locale: "de" });
    await person.hasTurn();
    // Two cards are no meld, whatever was dealt.
    const [first, second] = await person.hand();
    for (const index of [0, 1])
      await person
        .$(".hand .piece")
        .nth(index)
        .tap({ position: { x: 8, y: 30 } });
    await person.$('[data-place="new"]').tap();
    const { version } = person.latest;
    await person.press("endTurn");
    const meld = person.$(".meld.at-fault");
    assert.match(await meld.locator(".fault-text").innerText(), /Figur/);
    const lying = await meld
      .locator(".piece")
      .evaluateAll((all) => all.map((each) => each.dataset.name));
    assert.deepEqual(lying.sort(), [first, second].sort());
    await assertInView(person, ".at-fault", ".hand", "[role=timer]");
    assert.equal(person.latest.version, version);

    await person.page.reload();
    await person.hasTurn();
    assert.equal(await person.$(".draft .piece").count(), 2);
    await person.playSuggestion();
  });

  test("a reload gives no time back, and a slip on the discards draws nothing", async (t) => {
    const person = await Person.arrive(t);
    await person.start(url, { ruleset: "rummy" });
    await person.$(".hand .piece").last().click();
    await person.$('[data-pile="PILE_DISCARDS"]').click();
    await person.page.getByText("You cannot do that yet").waitFor();
    await person.page
      .getByRole("timer")
      .filter({ hasText: /^14:[0-5][0-6]$/ })
      .waitFor();
    const [address, before] = [person.page.url(), await person.$("[role=timer]").innerText()];
    await person.page.goto("about:blank");
    await person.page.waitForTimeout(2500);
    await person.page.goto(address);
    await person.hasTurn();
    assert.ok((await person.$("[role=timer]").innerText()) <= before);
    assert.deepEqual(person.moves, []);
  });

  test("Canasta's pile is taken with the melds that were set out, and no others", async (t) => {
    const person = await Person.arrive(t);
    await person.start(url, { ruleset: "canasta" });
    await person.hasTurn();
    const [card] = await person.hand();
    await person
      .$(".hand .piece")
      .first()
      .click({ position: { x: 8, y: 30 } });
    await person.$('[data-place="new"]').click();
    const sent = person.page.waitForRequest("**/api/act");
    await person.$('[data-pile="PILE_DISCARDS"]').click();
    const { move } = (await sent).postDataJSON().action;
    assert.deepEqual(move, { takePile: { melds: [{ cards: [card] }] } });
  });

  test("a turn can be dragged, and the hand keeps its order", async (t) => {
    const person = await Person.arrive(t);
    await person.start(url, { ruleset: "rummy" });
    await person.hasTurn();
    const cards = person.$(".hand .piece");
    const edge = { sourcePosition: { x: 8, y: 30 }, targetPosition: { x: 4, y: 30 } };
    const dealt = await person.hand();
    await cards.last().dragTo(cards.first(), edge);
    const ordered = [dealt.at(-1), ...dealt.slice(0, -1)];
    assert.deepEqual(await person.hand(), ordered);

    await person.$('[data-pile="PILE_STOCK"]').dragTo(person.$(".hand"));
    const drawn = await person.$(".hand .drawn").getAttribute("data-name");
    assert.deepEqual(await person.hand(), [...ordered, drawn]);
    await cards
      .nth(1)
      .dragTo(person.$('[data-place="discard"]'), { sourcePosition: edge.sourcePosition });
    await person.press("endTurn");
    await person.idle();
    assert.deepEqual(person.moves.at(-1)?.discard, { card: ordered[1] });
    assert.deepEqual(await person.hand(), [ordered[0], ...ordered.slice(2), drawn]);
  });

  test("a turn can be played with the keys alone", async (t) => {
    const person = await Person.arrive(t);
    await person.start(url, { ruleset: "rummy" });
    await person.hasTurn();
    await person.pause();
    const type = async (keys: string) => {
      for (const key of keys.split(" ")) await person.page.keyboard.press(key);
    };
    await type("Tab Tab Tab Enter");
    await person.$(".hand .drawn").waitFor();
    const [first, second] = await person.hand();
    await type("ArrowDown Shift+ArrowRight");
    assert.deepEqual((await person.hand()).slice(0, 2), [second, first]);
    await type("Enter ArrowUp ArrowRight Enter ArrowDown ArrowDown Enter");
    await person.idle();
    assert.deepEqual(person.moves.at(-1)?.discard, { card: first });
  });

  test("a drop and a wrong declaration are priced first, and can be called off", async (t) => {
    const person = await Person.arrive(t);
    await person.start(url, { ruleset: "indian-13", seats: "2" });
    await person.hasTurn();
    await person.press("drop");
    assert.match(await person.$("dialog").innerText(), /for 20 before their first draw/);
    await person.page.keyboard.press("Escape");

    await person.press(person.$('[data-pile="PILE_STOCK"]'));
    await person.$(".hand .drawn").click();
    await person.$('[data-pile="PILE_DISCARDS"]').click();
    await person
      .$(".hand .piece")
      .first()
      .click({ position: { x: 8, y: 30 } });
    await person.$('[data-place="new"]').click();
    await person.press("declare");
    await person.$("dialog").waitFor();
    assert.equal(person.moves.length, 1);
    assert.match(await person.confirm(), /made a wrong declaration.*A wrong one costs 80/s);
    assert.match(
      await person.$(".result table").innerText(),
      /Guest\s+80\s+80\s+Wrong declaration\s+80/,
    );
  });
}
