// A report's own script: it replays the games packed into the file, and asks no server.

import { button, field, fill, fromBase64, html, outlet, saveJson } from "./dom.js";
import { Replay } from "./replay.js";

/** @import { Game, State, Step } from "./types.js" */

/** @param {string} packed @returns {Promise<Game & {rounds: {steps: Step[], end: State}[]}>} */
function unpack(packed) {
  const bytes = new Blob([fromBase64(packed)]).stream();
  return new Response(bytes.pipeThrough(new DecompressionStream("gzip"))).json();
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const sections = [...main.querySelectorAll("section")];
const titles = sections.map((section) =>
  html("option", {}, section.querySelector("h2")?.textContent),
);
const picker = html("select", { onchange: showGame }, titles);
const view = html("div");
const show = outlet(view);
/** @type {Replay | undefined} */
let replay;

async function showGame() {
  const isLatest = await show(async () => {
    const game = await unpack(sections[picker.selectedIndex].dataset.game ?? "");
    const { verdict } = game.audit;
    /** @type {import("./types.js").Steps} */
    const steps = {
      after: async (round, moves) => game.rounds[round].steps[moves],
      end: async (round) => game.rounds[round].end,
    };
    replay = new Replay(game, steps, [
      button("Save log", () => saveJson("log.json", game.log)),
      verdict && button("Save verdict", () => saveJson("verdict.json", verdict)),
    ]);
    return replay.element;
  });
  if (isLatest) replay?.open();
}

if (sections.length) {
  picker.selectedIndex = Math.max(
    0,
    sections.findIndex((each) => each.dataset.ruling === "Illegal"),
  );
  fill(
    main,
    sections.length > 1 && field(`Game (${sections.length} in this report)`, picker),
    view,
  );
  document.addEventListener("keydown", (event) => replay?.press(event));
  showGame();
}
