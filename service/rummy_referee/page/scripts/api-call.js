// A form that sends one call of the API, starting from its examples.

import { readJson, send } from "./api.js";
import { curlButton } from "./curl.js";
import { field, html, Outlet } from "./dom.js";

/** @import { Media, Operation } from "./api-tab.js" */

const MOST_SHOWN = 200_000;

/** @param {Media} media */
function examplesOf({ example, examples = {} }) {
  return example === undefined ? Object.values(examples) : [{ summary: "", value: example }];
}

/** JSON with each list of plain values on one line. @param {unknown} value */
function laidOut(value) {
  const flat = /\[\n(?:\s*(?:"[^"\\\n]*"|[-\w.]+),?\n)+\s*\]/g;
  return JSON.stringify(value, null, 2).replace(flat, (list) =>
    list.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, ""),
  );
}

/** @param {string} method @param {string} path @param {Operation} operation */
export function drawCall(method, path, { parameters = [], requestBody }) {
  const examples = Object.entries(requestBody?.content ?? {}).flatMap(([type, media]) =>
    examplesOf(media).map(({ summary, value }) => {
      return { type, summary, text: typeof value === "string" ? value : laidOut(value) };
    }),
  );
  if (requestBody && !examples.length)
    examples.push({ type: "application/json", summary: "", text: "{}" });
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => {
    return String(
      examplesOf(parameters.find((each) => each.name === name) ?? {})[0]?.value ?? name,
    );
  });
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const query = html("input", { type: "text", placeholder: "name=value&name=value", ...plain });
  const route = html("input", { type: "text", value: filled, readonly: filled === path, ...plain });
  const body = html("textarea", { rows: 12, ...plain }, examples[0]?.text);
  const picker = html(
    "select",
    {},
    examples.map(({ summary, type }) => html("option", {}, summary || type)),
  );
  picker.addEventListener("change", () => {
    body.value = examples[picker.selectedIndex].text;
  });
  const answer = new Outlet();

  function call() {
    // The key goes with the call, so the path is held to this server.
    const target = `./${route.value.trim().replace(/^\/+/, "")}${query.value && `?${query.value.replace(/^\?/, "")}`}`;
    const { type } = examples[picker.selectedIndex] ?? {};
    return { path: target, type, text: type && body.value };
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const { path: target, type, text } = call();
    const headers = type ? { "Content-Type": type } : undefined;
    answer.show(
      () => send(target, { method: method.toUpperCase(), headers, body: text }),
      drawAnswer,
    );
  }

  return html(
    "form",
    { class: "stack call", onsubmit, oninput: () => answer.clear() },
    html("h3", {}, "Try it"),
    filled !== path && field("Path", route),
    parameters.some((each) => each.in === "query") && field("Query", query),
    examples.length > 1 && field("Example", picker),
    examples.length > 0 && field("Body", body),
    html(
      "div",
      { class: "actions" },
      html("button", { class: "primary" }, "Send"),
      curlButton(call),
    ),
    answer.element,
  );
}

/** @param {{status: number, text: string}} answer */
function drawAnswer({ status, text }) {
  const json = readJson(text);
  const whole = json === undefined ? text : laidOut(json);
  const rest = whole.length > MOST_SHOWN && "\n… The rest is not shown.";
  return [
    html(
      "p",
      { class: status === 200 ? "muted" : "problem", role: "status" },
      `The server answered ${status}.`,
    ),
    html("pre", { tabindex: 0, "aria-label": "The answer" }, whole.slice(0, MOST_SHOWN), rest),
  ];
}
