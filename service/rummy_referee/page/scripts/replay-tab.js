// The Replay tab: takes logs, has them audited, and replays them.

import { get, getText, post } from "./api.js";
import { Archive, openGame } from "./archive.js";
import { drawCard, fan } from "./card-art.js";
import { curlButton } from "./curl.js";
import { button, fromBase64, html, Outlet, saveJson } from "./dom.js";
import { Editor } from "./editor.js";
import { drawSlip } from "./findings.js";
import { gameList, sayCounts } from "./game-list.js";
import { chooser, textOf } from "./intake.js";
import { Replay } from "./replay.js";
import { heading, loading } from "./tab.js";
import { counted } from "./words.js";

/** @import { Found } from "./archive.js" */
/** @import { Given, HandOver, Tab } from "./tab.js" */
/** @import { Game } from "./types.js" */

const MOST_TO_EDIT = 2_000_000;

/** @param {HandOver} handOver @returns {Tab} */
export function replayTab(handOver) {
  const games = new Outlet();
  const view = new Outlet();
  const hint =
    "The plain-text notation, JSON, an audit’s verdict, or any other format that the referee reads";
  const editor = new Editor("log", hint, close);
  /** @type {Replay | undefined} */
  let replay;

  function close() {
    replay = undefined;
    games.clear();
    view.clear();
    start.hidden = false;
  }

  /** @param {() => Promise<Given[]>} read */
  function audit(read) {
    close();
    /** @type {Archive | undefined} */
    let archive;
    /** @param {() => boolean} isLatest */
    const work = async (isLatest) => {
      archive ??= new Archive(await read());
      while (isLatest() && (await archive.advance())) {
        if (isLatest() && archive.found.length > 1)
          games.element.replaceChildren(drawProgress(archive, close));
      }
      return archive;
    };
    /** @param {Archive} done */
    const draw = ({ found, listed }) => {
      if (found.length === 1) return void open(found[0], true);
      start.hidden = true;
      const summary = html("h2", { class: "counts", role: "status" }, sayCounts(listed));
      const header = html("div", { class: "row spread" }, summary, button("Open others", close));
      return [header, gameList(listed, (picked) => open(picked, false))];
    };
    games.show(work, draw, () => games.element.scrollIntoView({ block: "nearest" }));
    games.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Found} found @param {boolean} isOnly */
  function open(found, isOnly) {
    replay = undefined;
    const { given, file } = found;
    const work = async () => {
      const isShort = typeof given === "string" || given.size <= MOST_TO_EDIT;
      return { ...(await openGame(found)), text: isShort ? await textOf(given) : undefined };
    };
    /** @param {Awaited<ReturnType<typeof work>>} opened */
    const draw = ({ game, slip, text }) => {
      const edit =
        text === undefined ? undefined : (/** @type {number} */ line) => editAt(text, line);
      if (!game) return drawSlip(slip, file, edit);
      /** @param {number} roundIndex */
      const fetchRound = (roundIndex) => post("v1/games:replay", { log: game.log, roundIndex });
      const { verdict } = game.audit;
      const actions = [
        isOnly && button("Open another", close),
        edit && button("Edit", () => edit(game.notes.violations[0]?.line ?? found.record.line)),
        button("Save verdict", () => saveJson("verdict.json", verdict)),
        button("Verify", () => handOver("verify", [JSON.stringify(verdict)])),
        curlButton(() => ({ path: "v1/games:audit", ...bodyOf(found, game) })),
      ];
      replay = new Replay(game, fetchRound, actions, edit);
      return replay.element;
    };
    view.show(work, draw, () => {
      replay?.open();
      if (!isOnly) return;
      start.hidden = Boolean(replay);
      replay?.element.focus({ preventScroll: true });
      if (replay) scrollTo(0, 0);
      else view.element.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string} text */
  function mayReplace(text) {
    const typed = editor.text.value;
    const isSame = typed === text.replace(/\r\n?/g, "\n");
    return isSame || !typed.trim() || confirm("Replace the log that is in the editor?");
  }

  /** A slip stays on show beside the editor, until the text changes. @param {string} text @param {number} line */
  function editAt(text, line) {
    if (!mayReplace(text)) return;
    if (editor.text.value !== text) editor.set(text);
    else if (start.hidden) close();
    editor.select(line);
  }

  function startFromSample() {
    close();
    /** @param {string} text */
    const draw = (text) => void (mayReplace(text) && editor.set(text));
    view.show(() => getText("page/examples/sample.txt"), draw);
  }

  /** @param {Given[]} given */
  const take = (given) => audit(async () => given);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    take([editor.text.value]);
  };
  const form = html(
    "form",
    { class: "panel intake", onsubmit },
    html("label", { class: "label", for: "log" }, "Or type or paste a log of your own"),
    editor.element,
    html(
      "div",
      { class: "actions" },
      html("button", { class: "primary" }, "Audit and replay"),
      button("Start from a sample", startFromSample),
      chooser("Choose files…", take),
      html("span", { class: "muted drop-hint" }, "or drop them anywhere"),
    ),
  );
  const start = html(
    "div",
    { class: "stack narrow" },
    heading(
      "See a ruling, card by card",
      "The referee audits a game’s log, and the replay opens where a rule was first broken.",
    ),
    loading(() =>
      drawExamples((file) => audit(async () => [await getText(`page/examples/${file}`)])),
    ),
    form,
  );
  const element = html(
    "section",
    { class: "stack replay-tab" },
    start,
    games.element,
    view.element,
  );
  return { element, take, press: (event) => replay?.press(event) };
}

/** The user's own bytes, for a curl command. @param {Found} found @param {Game} game */
function bodyOf({ given, record, isAlone }, game) {
  if (isAlone) return typeof given === "string" ? { text: given } : { file: given.name };
  if (record.kind === "protobuf") return { json: game.log };
  return { text: new TextDecoder().decode(fromBase64(record.data)) };
}

/** @param {Archive} archive @param {() => void} stop */
function drawProgress({ found, listed }, stop) {
  const words = `Audited ${listed.length.toLocaleString("en")} of ${counted(found.length, "game")}…`;
  return html(
    "div",
    { class: "panel narrow" },
    html(
      "div",
      { class: "row spread" },
      html("p", { role: "status" }, words),
      button("Stop", stop),
    ),
    html("progress", { max: found.length, value: listed.length, "aria-label": "Games audited" }),
  );
}

/** @param {(file: string) => void} pick */
async function drawExamples(pick) {
  /** @type {{file: string, title: string, about: string, cards: string[]}[]} */
  const examples = await get("page/examples/index.json");
  const buttons = examples.map(({ file, title, about, cards }) =>
    html(
      "button",
      { type: "button", class: "example", onclick: () => pick(file) },
      html("span", { "aria-hidden": "true" }, fan(cards.map((card) => drawCard(card)))),
      html("span", {}, html("strong", {}, title), " ", html("span", { class: "muted" }, about)),
    ),
  );
  return html("div", { class: "examples", role: "group", "aria-label": "Examples" }, buttons);
}
