// The rounds on a score pad: the sheet of totals, and the workings of one round.

import { button, html } from "./dom.js";
import { namesOf, standingsOf } from "./pad.js";
import { drawSheet, drawStanding, drawStandings, drawWorkings } from "./score-sheet.js";
import { drawMeld } from "./table.js";
import { sayEnding, sayText, seatsBySide, signed } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { Pad } from "./pad.js" */
/** @import { Row } from "./score-sheet.js" */

/**
 * @param {Pad} pad @param {number[]} sides
 * @param {number} shown The round whose workings are on show.
 * @param {(round: number) => void} show @param {Content} actions
 */
export function drawPadSheet(pad, sides, shown, show, actions) {
  const standings = standingsOf(pad);
  if (!standings)
    return html("p", { class: "muted" }, "Each round’s scores and the running totals appear here.");
  const names = namesOf(pad);
  const teams = seatsBySide(sides, pad.players.length);
  /** @type {Row[]} */
  const rows = pad.rounds.flatMap(({ result, bonuses, rejoined }, round) => {
    const before = standingsOf({ ...pad, rounds: pad.rounds.slice(0, round) });
    /** @type {Row[]} */
    const own = [
      {
        title: button(`Round ${round + 1}`, () => show(round), {
          class: "link",
          "data-key": `round ${round}`,
        }),
        detail: sayEnding(result.ending),
        cell: ([seat]) => ({
          text: before?.out.includes(seat) ? "–" : signed(result.scores[seat]),
        }),
      },
    ];
    if (bonuses.some(Boolean))
      own.push({ title: "Bonuses", cell: ([seat]) => ({ text: signed(bonuses[seat]) }) });
    if (Object.keys(rejoined).length)
      own.push({
        title: "Rejoined on",
        cell: ([seat]) => ({ text: seat in rejoined && signed(rejoined[seat]) }),
      });
    return own;
  });
  /** @type {Row} */
  const totals = {
    title: "Total",
    cell: (team) => ({ text: [signed(standings.totals[team[0]]), drawStanding(team, standings)] }),
  };
  const { result, melds } = pad.rounds[shown];
  return [
    drawStandings(standings, pad.rounds[pad.rounds.length - 1].leaders, names),
    drawSheet(teams, names, rows, totals),
    html("div", { class: "actions" }, actions),
    html("h3", {}, `Round ${shown + 1}`),
    html("p", { class: "summary" }, sayText(result.summary ?? "", names)),
    drawWorkings(result, teams, names),
    melds.length > 0 &&
      html(
        "div",
        { class: "melds" },
        melds.map((meld) => drawMeld(meld, names)),
      ),
  ];
}
