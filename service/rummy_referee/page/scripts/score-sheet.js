// The score sheet, claimed against true, and a chart of the running totals.

import { html, svg } from "./dom.js";
import { sayName } from "./words.js";

/** @import { Game } from "./types.js" */
/** @import { Names } from "./words.js" */

/** @param {Game} game @param {Names} names */
export function drawScores(game, names) {
  const { audit, ruleset } = game;
  const isWhole = audit.leaders.length > 0;
  const note = isWhole
    ? [names.all(audit.leaders), audit.leaders.length > 1 ? " lead." : " leads."]
    : "Only fully scored rounds are added up.";
  const sheet = { class: "scroller", tabindex: 0, role: "region", "aria-label": "Scores by round" };
  return html(
    "section",
    { class: "panel scores" },
    html("h3", {}, "Score sheet"),
    html("p", { class: "muted" }, `${ruleset.family === "gin" ? "High" : "Low"} is good. `, note),
    html(
      "div",
      { class: "sheet-and-chart" },
      html("div", sheet, drawSheet(game, names)),
      drawChart(game, names),
    ),
  );
}

/** @param {Game} game @param {Names} names */
function drawSheet({ log, audit }, names) {
  const seats = audit.totals.map((_, seat) => seat);
  /**
   * Whether a claim is wrong is the referee's word, never a comparison made here.
   * @param {number | undefined} round @param {number} seat @param {string} score @param {number | undefined} claim
   */
  function cell(round, seat, score, claim) {
    const isWrong = audit.violations.some(
      (each) => each.code === "WRONG_SCORE" && each.roundIndex === round && each.player === seat,
    );
    const said = isWrong ? `✕ claimed ${claim}` : `claimed ${claim}`;
    return html(
      "td",
      { class: isWrong && "wrong" },
      score,
      claim !== undefined && html("small", {}, said),
    );
  }
  /** @param {string} title @param {string} detail @param {Element[]} cells */
  const row = (title, detail, cells) =>
    html("tr", {}, html("th", { scope: "row" }, title, detail && html("small", {}, detail)), cells);
  const rounds = audit.rounds.map(({ ending, scores, partial }, round) => {
    const claims = log.rounds[round].claimedScores;
    const cells = seats.map((seat) => cell(round, seat, `${scores[seat] ?? "–"}`, claims[seat]));
    const how = ending ? sayName(ending.replace("ENDING_", "")) : "Not scored";
    return row(`Round ${round + 1}`, partial ? `${how}, known cards only` : how, cells);
  });
  const bonuses = audit.bonuses.map((bonus) => html("td", {}, bonus));
  const totals = seats.map((seat) =>
    cell(undefined, seat, `${audit.totals[seat]}`, log.claimedTotals[seat]),
  );
  const heads = seats.map((seat) => html("th", { scope: "col" }, names.of(seat)));
  return html(
    "table",
    { class: "sheet" },
    html("thead", {}, html("tr", {}, html("td"), heads)),
    html("tbody", {}, rounds, bonuses.length > 0 && row("Bonuses", "", bonuses)),
    html("tfoot", {}, row("Total", "", totals)),
  );
}

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 232, 12, 150];
const LABEL_GAP = 13;
const LONGEST_LABEL = 10;

/** Each line is named at its end, so colour is not needed to tell them apart. @param {Game} game @param {Names} names */
function drawChart({ audit }, names) {
  const scored = [...audit.rounds.entries()].filter(
    ([, { ending, partial }]) => ending && !partial,
  );
  if (!scored.length) return null;
  const lines = audit.totals.map((_, seat) => {
    const totals = [0];
    for (const [, { scores }] of scored) totals.push(totals[totals.length - 1] + scores[seat]);
    return { seat, totals, last: totals[totals.length - 1] };
  });
  const most = Math.ceil(Math.max(1, ...lines.map((line) => line.last)) / 20) * 20;
  /** @param {number} round */
  const x = (round) => LEFT + ((RIGHT - LEFT) * round) / scored.length;
  /** @param {number} total */
  const y = (total) => BOTTOM - ((BOTTOM - TOP) * total) / most;
  const grid = [0, most / 2, most].map((total) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(total)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(total) + 3, "text-anchor": "end" }, total),
  ]);
  const every = Math.ceil(scored.length / 8);
  const ticks = scored.map(
    ([round], place) =>
      (place + 1) % every === 0 &&
      svg("text", { x: x(place + 1), y: BOTTOM + 15, "text-anchor": "middle" }, round + 1),
  );
  lines.sort((one, other) => other.last - one.last);
  let above = TOP - LABEL_GAP;
  const drawn = lines.map(({ seat, totals, last }, place) => {
    const lowest = BOTTOM - (lines.length - 1 - place) * LABEL_GAP;
    above = Math.min(Math.max(y(last), above + LABEL_GAP), lowest);
    const name = [...names.text(seat)];
    const short = name.length > LONGEST_LABEL ? [...name.slice(0, LONGEST_LABEL - 1), "…"] : name;
    return svg(
      "g",
      { class: `line line-${seat % 8}` },
      svg("polyline", {
        points: totals.map((total, round) => `${x(round)},${y(total)}`).join(" "),
      }),
      svg("circle", { cx: RIGHT, cy: y(last), r: 3 }),
      svg("text", { x: RIGHT + 9, y: above + 3.5 }, `${last} ${short.join("")}`),
    );
  });
  const label = `Running totals by round: ${lines.map(({ seat, last }) => `${names.text(seat)} ${last}`).join(", ")}`;
  const chart = svg(
    "svg",
    { viewBox: "0 0 330 170", role: "img", "aria-label": label },
    grid,
    ticks,
    drawn,
  );
  const caption = `Running totals by round${audit.bonuses.length ? ", before bonuses" : ""}`;
  return html("figure", { class: "chart" }, chart, html("figcaption", {}, caption));
}
