// A form for a ruleset's house rules.

import { houseRuleMeanings } from "./contract.js";
import { html } from "./dom.js";
import { sayName, sayValue } from "./words.js";

/** @import { HouseRules } from "./types.js" */

/**
 * @param {HouseRules} defaults
 * @param {HouseRules} changes Kept up to date with what differs from the defaults.
 * @param {() => void} onchange
 */
export async function houseRuleFields(defaults, changes, onchange) {
  const meanings = await houseRuleMeanings();
  return Object.entries(defaults).map(([name, usual]) => {
    const { about = "", choices = [] } = meanings.get(name) ?? {};
    const { control, read } = controlFor(name, changes[name] ?? usual, choices);
    control.addEventListener("input", () => {
      const value = read();
      if (value === undefined || value === usual) delete changes[name];
      else changes[name] = value;
      onchange();
    });
    return html(
      "label",
      { class: "house-rule", title: about },
      html("span", {}, sayName(name)),
      control,
    );
  });
}

/**
 * @param {string} name @param {HouseRules[string]} value @param {string[]} choices
 * @returns {{control: HTMLElement, read: () => HouseRules[string] | undefined}}
 */
function controlFor(name, value, choices) {
  if (typeof value === "string") {
    const options = choices.map((choice) =>
      html("option", { value: choice, selected: choice === value }, sayValue(name, choice)),
    );
    const select = html("select", {}, options);
    return { control: select, read: () => select.value };
  }
  if (typeof value === "boolean") {
    const box = html("input", { type: "checkbox", checked: value });
    return { control: box, read: () => box.checked };
  }
  const input = html("input", { type: "number", min: 0, inputmode: "numeric", value });
  return { control: input, read: () => (input.value ? input.valueAsNumber : undefined) };
}
