// A person at the page, in a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright-core";
import type { MoveJson } from "rummy-referee/v1";
import type { Calls, Pass, Update } from "../messages.js";
import { env } from "./servers.js";

const found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((each) => join(each, name)))
  .find(existsSync);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? found ?? assert.fail("Put chromium on PATH"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Longer than the page takes two taps for one. */
const BETWEEN_TAPS_MS = 520;

export class Person {
  /** Every update that the server has sent, by version. */
  readonly updates: Update[] = [];
  frames = "";
  #pass?: Pass;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        this.#pass = JSON.parse(String(payload));
      }),
    );
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        this.frames += payload;
        for (const update of JSON.parse(String(payload)).updates)
          this.updates[update.version] = update;
      }),
    );
  }

  static async arrive(t: TestContext, options = {}): Promise<Person> {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const errors: unknown[] = [];
    context.on("weberror", (error) => errors.push(error.error()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    return new Person(await context.newPage());
  }

  get latest(): Update {
    return this.updates.at(-1) ?? assert.fail("No update has come");
  }

  /** The moves that this person has made in the match so far. */
  get moves() {
    const events = this.updates.flatMap(({ isStep, view }) => (isStep && view.events) || []);
    return events.filter(({ player, automatic }) => player === this.latest.seat && !automatic);
  }

  /** The hand as the referee has it. */
  get held(): string[] {
    return this.latest.view.state?.players?.[this.latest.seat]?.hand ?? [];
  }

  $ = (selector: string) => this.page.locator(selector);
  button = (word: string) => this.$(`.match > .buttons [data-key="${word}"]`);
  hand = () => this.$(".hand .piece").evaluateAll((all) => all.map((each) => each.dataset.name));
  idle = () => this.$('main[aria-busy="false"]').waitFor();
  told = (text: string) => this.$(".notice").getByText(text).waitFor();
  pause = () => this.page.waitForTimeout(BETWEEN_TAPS_MS);

  /** Fills in the lobby, whose fields are named as in a `Setup`. */
  async choose(url: string, setup: Record<string, string>): Promise<void> {
    await this.page.goto(url);
    await this.$("form").waitFor();
    // Only now, because the last match's page gets news until it has gone.
    this.updates.length = 0;
    for (const [name, value] of Object.entries(setup)) {
      const select = await this.$(`[name="${name}"]`).elementHandle();
      await select?.selectOption(value);
      await select?.waitForElementState("hidden"); // The form is drawn afresh.
    }
  }

  async start(url: string, setup: Record<string, string>): Promise<void> {
    await this.choose(url, setup);
    await this.$("form .primary").click();
    await this.$(".seats li").first().waitFor();
  }

  async press(target: string | Locator): Promise<void> {
    await this.idle();
    await this.pause();
    await (typeof target === "string" ? this.button(target) : target).click();
  }

  async confirm(): Promise<string> {
    const text = await this.$("dialog").innerText();
    await this.pause();
    await this.$("dialog .primary").click();
    return text;
  }

  /** Waits until it is the person's turn or the round is over, and says whether it is their turn. */
  async hasTurn(): Promise<boolean> {
    await this.$('main[aria-busy="false"]:has(.me[aria-current], .result table)').waitFor();
    return (await this.$(".result").count()) === 0;
  }

  /** Asks for a suggestion, and plays it. That may be only the draw. */
  async playSuggestion(): Promise<void> {
    const made = this.moves.length;
    await this.press("suggest");
    await this.idle();
    const hinted = this.$(".hinted");
    await ((await hinted.count()) ? hinted : this.$(".match > .buttons .primary")).click();
    await this.$('dialog, main[aria-busy="false"]').first().waitFor();
    if (await this.$("dialog").count()) await this.confirm();
    await this.idle();
    assert.ok(this.moves.length > made, await this.$("main").innerText());
  }

  async until(holds: (update: Update) => unknown): Promise<void> {
    for (const end = Date.now() + 60_000; !holds(this.latest); await sleep(20)) {
      assert.ok(Date.now() < end, `Still waiting for ${holds}`);
    }
  }

  async #call<Name extends keyof Calls>(name: Name, more = {}): Promise<Calls[Name][1]> {
    const address = new URL(`api/${name}`, this.page.url()).href;
    const data = { ...this.#pass, ...more };
    return (await this.page.request.post(address, { data, failOnStatusCode: true })).json();
  }

  suggested = async () => (await this.#call("suggest")).moves ?? [];

  /** Waits for the turn, and moves without the page, which is a cheap way to reach a position. */
  async play({ player: _, ...move }: MoveJson): Promise<void> {
    await this.until(({ waitingFor, seat }) => waitingFor.includes(seat));
    const action = { ask: "play", move };
    const outcome = await this.#call("act", { version: this.latest.version, action });
    assert.ok("version" in outcome, JSON.stringify(outcome));
    await this.until(({ version }) => version >= outcome.version);
  }

  async leave(): Promise<string> {
    await this.page.getByRole("button", { name: "Menu" }).click();
    await this.press(this.page.getByRole("button", { name: "Leave the match" }));
    await this.$("dialog .primary").waitFor();
    return this.confirm();
  }

  /** Saves the match, and runs the command that the page shows. */
  async verify(folder: string): Promise<string> {
    const name = await this.save(folder);
    const [, ...words] = (await this.$(".result code").innerText()).split(" ");
    assert.deepEqual(words, ["verify", name, "--jwks", name]);
    return String(execFileSync("python", ["-m", "rummy_referee", ...words], { cwd: folder, env }));
  }

  async save(folder: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("save")]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }
}
