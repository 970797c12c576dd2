// The Replay tab: takes a log, has it audited, and replays it.

import { get, postText, urlOf } from "./api.js";
import { drawCard, fan } from "./card-art.js";
import { curlButton } from "./curl.js";
import { button, field, fill, fromBase64, html, outlet, saveJson } from "./dom.js";
import { intake, jsonDocuments, textOf } from "./intake.js";
import { Replay } from "./replay.js";
import { Stepper } from "./stepper.js";
import { heading } from "./tab.js";

/** @import { HandOver, Tab } from "./tab.js" */
/** @import { Game } from "./types.js" */

const AUDIT = "v1/games:audit";
const EXAMPLES = [
  [
    "false-dead",
    "A false Dead",
    "Penang Rummy. A player drops out with a play in hand.",
    "QS QH JK=Q",
  ],
  [
    "eight-players",
    "A full table",
    "Eight players, three packs, and one score written wrong.",
    "9D TD JD",
  ],
  ["short-opening", "Too little to open", "Rummy 30. The first melds fall short.", "4C JK=5C 6C"],
  ["gin", "A clean match", "Gin Rummy, with every move and score in order.", "AS 2S 3S"],
];

/** @param {File | string} given @returns {Promise<Game>} */
export async function audit(given) {
  const { verdict } = await postText(AUDIT, given);
  // The verdict holds the log as the referee parsed it, whatever format it came in.
  const { request, response } = JSON.parse(
    new TextDecoder().decode(fromBase64(verdict.payload)),
  ).auditGame;
  const { ruleset } = await get(`v1/rulesets/${encodeURIComponent(request.ruleset.trim())}`);
  return { log: request, audit: { ...response, verdict }, ruleset };
}

/** @param {HandOver} handOver @returns {Tab} */
export function replayTab(handOver) {
  const picking = html("div", { hidden: true });
  const view = html("div");
  const show = outlet(view);
  /** @type {Replay | undefined} */
  let replay;

  /** @param {() => Promise<File | string>} read */
  async function open(read) {
    /** @type {Replay | undefined} */
    let opened;
    const isLatest = await show(async () => {
      const given = await read();
      const game = await audit(given);
      opened = new Replay(game, new Stepper(game), [
        button("Open another", close),
        button("Save verdict", () => saveJson("verdict.json", game.audit.verdict)),
        button("Verify", () => handOver("verify", JSON.stringify(game.audit.verdict))),
        curlButton({
          path: AUDIT,
          ...(typeof given === "string" ? { text: given } : { file: given.name }),
        }),
      ]);
      return opened.element;
    });
    if (!isLatest) return;
    replay = opened;
    start.hidden = Boolean(replay);
    if (!picking.contains(document.activeElement)) replay?.element.focus({ preventScroll: true });
    if (replay) scrollTo(0, 0);
    else view.scrollIntoView({ block: "nearest" });
    await replay?.open();
  }

  function close() {
    replay = undefined;
    picking.hidden = true;
    start.hidden = false;
    fill(view);
    start.querySelector("textarea")?.focus();
  }

  /** The API audits one log at a time, so a file of many is offered one by one. @param {File | string} given */
  async function take(given) {
    const documents = jsonDocuments(await textOf(given).catch(() => ""));
    const logs = documents.flatMap((each) => each?.logs ?? each);
    picking.hidden = logs.length < 2;
    if (picking.hidden) return open(async () => given);
    const titles = logs.map((log, index) =>
      html("option", {}, `${index + 1}. ${log?.reference ?? ""}`),
    );
    const openPicked = () => open(async () => JSON.stringify(logs[picker.selectedIndex]));
    const picker = html("select", { onchange: openPicked }, titles);
    fill(picking, field(`Game (${logs.length} in this file)`, picker));
    return openPicked();
  }

  const examples = EXAMPLES.map(([name, title, about, cards]) => {
    const onclick = () => {
      picking.hidden = true;
      open(async () => (await fetch(urlOf(`page/examples/${name}.json`))).text());
    };
    const picture = html(
      "span",
      { "aria-hidden": "true" },
      fan(cards.split(" ").map((card) => drawCard(card))),
    );
    const words = html(
      "span",
      {},
      html("strong", {}, title),
      " ",
      html("span", { class: "muted" }, about),
    );
    return html("button", { type: "button", class: "example", onclick }, picture, words);
  });
  const hint = "JSON, the text notation, or any other text format that the referee reads";
  const start = html(
    "div",
    { class: "stack narrow" },
    heading(
      "See a ruling, card by card",
      "The referee audits a game’s log, and the replay opens where a rule was first broken.",
    ),
    html("div", { class: "examples", role: "group", "aria-label": "Examples" }, examples),
    intake({ label: "Or paste a log of your own", hint, action: "Audit and replay" }, take),
  );
  const element = html("section", { class: "stack replay-tab" }, start, picking, view);
  return { element, take, press: (event) => replay?.press(event) };
}
