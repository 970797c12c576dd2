// The Rules tab: each ruleset in the referee's own words.

import { get } from "./api.js";
import { houseRuleMeanings, prose, rulesetPath, rulesetPicker } from "./contract.js";
import { curlButton } from "./curl.js";
import { field, html, outlet } from "./dom.js";
import { heading, loadingTab } from "./tab.js";
import { sayName, sayValue } from "./words.js";

/** @import { Ruleset } from "./types.js" */

export function rulesTab() {
  const lead = "What the referee holds a table to, and the house rules that a table may change.";
  return loadingTab(heading("The rules", lead), "narrow", async () => {
    const view = html("div", { class: "stack" });
    const show = outlet(view);
    const showPicked = () => show(() => drawRuleset(rulesetPath(ruleset.value, players.value)));
    const { ruleset, players } = await rulesetPicker(showPicked);
    showPicked();
    return [
      html("div", { class: "pickers" }, field("Ruleset", ruleset), field("Players", players)),
      view,
    ];
  });
}

/** @param {string} path */
async function drawRuleset(path) {
  /** @type {Ruleset} */
  const { name, title, description, rules, houseRules } = (await get(path)).ruleset;
  const meanings = await houseRuleMeanings();
  const laws = rules.map(({ code, rule }) =>
    html("li", {}, html("span", {}, rule), html("code", {}, code)),
  );
  const settings = Object.entries(houseRules).map(([rule, value]) =>
    html(
      "tr",
      {},
      html(
        "th",
        { scope: "row" },
        sayName(rule),
        " ",
        html("code", {}, rule),
        html("p", {}, prose(meanings.get(rule)?.about)),
      ),
      html("td", {}, sayValue(rule, value)),
    ),
  );
  return [
    html(
      "section",
      { class: "panel" },
      html(
        "div",
        { class: "row spread" },
        html("h3", {}, title, " ", html("code", {}, name)),
        curlButton({ path }),
      ),
      html("p", {}, description),
      html("ul", { class: "laws" }, laws),
    ),
    html(
      "section",
      { class: "panel" },
      html("h3", {}, "House rules"),
      html("table", { class: "terms" }, html("tbody", {}, settings)),
    ),
  ];
}
