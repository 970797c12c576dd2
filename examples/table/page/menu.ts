// What is wanted only now and then: the rules, the language, the evidence and the way out.

import { button, html, saveJson } from "referee-page/dom.js";
import { guide, sheet } from "./dialog.js";
import type { Game } from "./game.js";
import { ask, costOf } from "./turn.js";
import { languageChoice, say } from "./words.js";

export const fileName = ({ update, seat }: Game) =>
  `${update.setup.ruleset}-${seat.id.slice(0, 8)}-seat-${update.seat}.json`;

export const saveMatch = (game: Game) => saveJson(fileName(game), game.evidence.file);

export function showGuide({ ruleset }: Game): void {
  const about = [ruleset.description, say("handling"), say("keys")];
  sheet(ruleset.title ?? "", [...about.map((text) => html("p", {}, text)), ...guide(ruleset)]);
}

export function showMenu(game: Game): void {
  const { standings } = game.update;
  const closing = (act: () => unknown) => () => {
    document.querySelector("dialog")?.close();
    act();
  };
  const leave = () => ask(game, { ask: "leave" }, say("leave"), costOf(game, "LEAVE") ?? "");
  const mayLeave = standings.totals && !standings.over && !game.hasLeft;
  sheet(say("menu"), [
    languageChoice(closing(game.changed)),
    html(
      "p",
      { class: "buttons" },
      html("a", { href: "." }, say("yourMatches")),
      button(say("save"), () => saveMatch(game)),
      mayLeave && button(say("leave"), closing(leave)),
    ),
    html("h3", {}, say("moves")),
    drawStory(game),
  ]);
}

export function drawStory({ story }: Game) {
  const lines = story.slice(-200).map((text) => html("li", {}, text));
  return html("ul", { class: "story" }, lines.reverse());
}
