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

/** What each house rule means, and its choices if it has any. */
export async function houseRuleMeanings() {
  /** @type {Record<string, Schema>} */
  const schemas = (await openApi()).components.schemas;
  const meanings = Object.entries(schemas.HouseRules.properties ?? {}).map(([name, schema]) => {
    const all = schema.enum ?? schemas[referredName(schema) ?? ""]?.enum ?? [];
    const choices = all.filter((choice) => !choice.endsWith("_UNSPECIFIED"));
    return /** @type {const} */ ([name, { about: schema.description ?? "", choices }]);
  });
  return new Map(meanings);
}

/** @param {string} name @param {string} players Empty for the usual table. */
export function rulesetPath(name, players) {
  return `v1/rulesets/${encodeURIComponent(name)}${players && `?playerCount=${players}`}`;
}

/** A choice of ruleset and, where there is one, of the number of players. @param {() => void} onchange */
export async function rulesetPicker(onchange) {
  /** @type {Ruleset[]} */
  const rulesets = (await get("v1/rulesets")).rulesets;
  const titles = rulesets.map(({ name, title }) => {
    const isShared = rulesets.filter((other) => other.title === title).length > 1;
    return html("option", { value: name }, isShared ? `${title} (${name})` : title);
  });
  const ruleset = html("select", {}, titles);
  const players = html("select", { onchange });
  function listPlayers() {
    const { houseRules, playerCount } = rulesets[ruleset.selectedIndex];
    const [least, most] = [Number(houseRules.minPlayers), Number(houseRules.maxPlayers)];
    const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    players.replaceChildren(
      ...counts.map((count) => html("option", { selected: count === playerCount }, count)),
    );
    players.disabled = least === most;
  }
  ruleset.addEventListener("change", () => {
    listPlayers();
    onchange();
  });
  listPlayers();
  return { ruleset, players };
}

/** A description's `code` spans, and nothing else of Markdown. @param {string} text */
export function prose(text = "") {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}
