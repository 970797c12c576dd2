// Draws who is at the table, and how a round and the match came out.

import { cardChip } from "referee-page/card-art.js";
import { html } from "referee-page/dom.js";
import { roundNumber } from "../messages.js";
import type { Game } from "./game.js";
import type { Checked } from "./match-file.js";
import { fileName } from "./menu.js";
import { listed, say } from "./words.js";

const chips = (cards: string[] = []) => cards.flatMap((name) => [" ", cardChip(name)]);

export function drawSeats({ update }: Game) {
  const { players, view, standings, waitingFor } = update;
  return players.map((name, seat) => {
    const { hand = [], hiddenCards = 0, out } = view.state?.players?.[seat] ?? {};
    // A shown hand's groups are labels too, but they lie on the felt.
    const groups = view.look?.groups?.map(({ code }) => code);
    const labels = (view.labels ?? []).filter(
      ({ player, code }) => player === seat && !groups?.includes(code),
    );
    return html(
      "li",
      { "aria-current": waitingFor.includes(seat) && "true", class: seat === update.seat && "me" },
      html("bdi", {}, name),
      html("span", { class: "total", title: say("total") }, standings.totals?.[seat] ?? 0),
      html("span", { class: "held", title: say("inHand") }, hand.length + hiddenCards),
      labels.map(({ text, cards }) => html("small", {}, text, chips(cards))),
      // The referee's label comes only with the next deal.
      !out && standings.out?.includes(seat) && html("small", {}, say("out")),
    );
  });
}

export const sayChecked = (checked: Checked) => say("checked", { ...checked });

export function drawResult(game: Game) {
  const { players, view, standings } = game.update;
  const { summary, scores = [], workings = [] } = view.result ?? {};
  if (!view.result && !standings.over) return undefined;
  const names = listed((standings.winners ?? []).map((seat) => players[seat] ?? ""));
  const rows = scores.flatMap((score, seat) => [
    html(
      "tr",
      {},
      html("th", {}, html("bdi", {}, players[seat])),
      html("th", {}, score),
      html("th", {}, standings.totals?.[seat] ?? 0),
    ),
    ...workings
      .filter(({ player }) => player === seat)
      .map(({ text, cards, points = 0 }) =>
        html("tr", {}, html("td", {}, text, chips(cards)), html("td", {}, points), html("td")),
      ),
  ]);
  const round = say("round", { count: roundNumber(game.update) });
  const file = fileName(game);
  const heads = ["", round, say("total")].map((text) => html("td", {}, text));
  return html(
    "section",
    { class: "result" },
    standings.over && html("h2", {}, names ? say("wonBy", { names }) : say("wonByNobody")),
    game.checked && html("p", { class: "checked" }, sayChecked(game.checked)),
    summary && html("h3", {}, summary),
    rows.length > 0 &&
      html("table", {}, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, rows)),
    game.checked &&
      html(
        "p",
        {},
        say("checkAgain"),
        html("code", {}, `rummy-referee verify ${file} --jwks ${file}`),
      ),
  );
}
