// The Score tab: a score pad for a match, or the count of one hand.

import { html } from "./dom.js";
import { handScorer } from "./hand-scorer.js";
import { scorePad } from "./score-pad.js";
import { heading, loading } from "./tab.js";

/** @import { Tab } from "./tab.js" */

/** @returns {Tab} */
export function scoreTab() {
  const lead = "Keep the score of a real table, round by round, or see what one hand is worth.";
  const parts = [
    { link: html("a", { href: "#score" }, "Score pad"), draw: scorePad, place: html("div") },
    { link: html("a", { href: "#score/hand" }, "One hand"), draw: handScorer, place: html("div") },
  ];
  /** @param {string} name */
  function visit(name) {
    const wanted = parts[name === "hand" ? 1 : 0];
    if (!wanted.place.hasChildNodes()) wanted.place.append(loading(wanted.draw));
    for (const part of parts) {
      part.place.hidden = part !== wanted;
      part.link.ariaCurrent = part === wanted ? "true" : null;
    }
  }
  const links = html(
    "div",
    { class: "pills" },
    parts.map((part) => part.link),
  );
  const top = html("div", { class: "row spread" }, heading("Keep score", lead), links);
  return {
    element: html(
      "section",
      { class: "stack medium" },
      top,
      parts.map((part) => part.place),
    ),
    visit,
  };
}
