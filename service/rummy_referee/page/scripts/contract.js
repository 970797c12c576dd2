// What the server says of itself: its rulesets, and its OpenAPI description.

import { get } from "./api.js";
import { html } from "./dom.js";

/** @import { Ruleset } from "./types.js" */

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string[]} [enum]
 * @property {string[]} [required]
 * @property {Schema} [items]
 * @property {Schema[]} [allOf]
 * @property {Record<string, Schema>} [properties]
 */

/** @type {any} */
let described;

export async function openApi() {
  described ??= await get("openapi.json");
  return described;
}

/** The name of the schema that this one refers to, if it does. @param {Schema} schema */
export function referredName(schema) {
  return (schema.$ref ?? schema.allOf?.[0].$ref)?.split("/").pop();
}

/** @type {Ruleset[] | undefined} */
let listed;

/** @returns {Promise<Ruleset[]>} */
export async function listRulesets() {
  listed ??= (await get("v1/rulesets")).rulesets;
  return listed ?? [];
}

/** @param {string} name @param {number} [players] By default, the usual table. */
export function rulesetPath(name, players) {
  return `v1/rulesets/${encodeURIComponent(name)}${players ? `?playerCount=${players}` : ""}`;
}

/** @type {Map<string, Ruleset>} */
const fetched = new Map();

/** @param {string} name @param {number} [players] @returns {Promise<Ruleset>} */
export async function getRuleset(name, players) {
  const path = rulesetPath(name, players);
  const ruleset = fetched.get(path) ?? (await get(path)).ruleset;
  fetched.set(path, ruleset);
  return ruleset;
}

/** @param {Ruleset} ruleset @param {Ruleset[]} all */
export function titleOf({ name, title }, all) {
  return all.some((other) => other.title === title && other.name !== name)
    ? `${title} (${name})`
    : title;
}

/** @param {Ruleset[]} all @param {string} chosen @param {(ruleset: Ruleset) => void} onchange */
export function rulesetPicker(all, chosen, onchange) {
  const options = all.map((each) =>
    html("option", { value: each.name, selected: each.name === chosen }, titleOf(each, all)),
  );
  const select = html("select", { "data-key": "ruleset" }, options);
  select.addEventListener("change", () => onchange(all[select.selectedIndex]));
  return select;
}

/** @param {Ruleset} ruleset @param {number} chosen @param {(players: number) => void} onchange */
export function playersPicker({ houseRules }, chosen, onchange) {
  const [least, most] = [Number(houseRules.minPlayers), Number(houseRules.maxPlayers)];
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const options = counts.map((count) => html("option", { selected: count === chosen }, count));
  const select = html("select", { "data-key": "players", disabled: least === most }, options);
  select.addEventListener("change", () => onchange(Number(select.value)));
  return select;
}
