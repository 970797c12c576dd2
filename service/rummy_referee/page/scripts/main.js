// Shows the tab that the address names, making each when it is first wanted.

import { apiTab } from "./api-tab.js";
import { html } from "./dom.js";
import { replayTab } from "./replay-tab.js";
import { rulesTab } from "./rules-tab.js";
import { scoreTab } from "./score-tab.js";
import { verifyTab } from "./verify-tab.js";

/** @import { HandOver, Tab } from "./tab.js" */

/** @type {Map<string, (handOver: HandOver) => Tab>} */
const MAKERS = new Map([
  ["replay", replayTab],
  ["score", scoreTab],
  ["verify", verifyTab],
  ["rules", rulesTab],
  ["api", apiTab],
]);
const main = document.querySelector("main") ?? html("main");
/** @type {Map<string, Tab>} */
const tabs = new Map();

/** @param {string} name */
function show(name) {
  const make = MAKERS.get(name);
  if (!make) return show("replay");
  const tab = tabs.get(name) ?? make(handOver);
  if (!tabs.has(name)) main.append(tab.element);
  tabs.set(name, tab);
  for (const each of tabs.values()) each.element.hidden = each !== tab;
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.getAttribute("href") === `#${name}`;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent) document.title = `${link.textContent} · Rummy Referee`;
  }
  return tab;
}

/** @param {string} name @param {File | string} given */
function handOver(name, given) {
  location.hash = name;
  show(name).take?.(given);
}

/** @type {Tab} */
let current = show(location.hash.slice(1));
addEventListener("hashchange", () => {
  current = show(location.hash.slice(1));
});
addEventListener("keydown", (event) => current.press?.(event));
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (current.take) current.take(file);
  else handOver("replay", file);
});
