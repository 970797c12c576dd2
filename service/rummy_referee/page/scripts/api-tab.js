// The API tab: a reference drawn from /openapi.json.

import { drawCall } from "./api-call.js";
import { openApi, referredName } from "./contract.js";
import { html, prose } from "./dom.js";
import { heading, loading } from "./tab.js";

/** @import { Schema } from "./contract.js" */
/** @import { Content } from "./dom.js" */
/** @import { Tab } from "./tab.js" */

/**
 * @typedef {{schema?: Schema, example?: unknown, examples?: Record<string, {summary?: string, value: unknown}>}} Media
 * @typedef {{description?: string, content?: Record<string, Media>}} Body
 * @typedef {Media & {name: string, in: string, description?: string, required?: boolean}} Parameter
 * @typedef {{summary?: string, description?: string, parameters?: Parameter[], requestBody?: Body,
 *   responses: Record<string, Body>}} Operation
 * @typedef {Record<string, Schema>} Schemas
 */

/** @returns {Tab} */
export function apiTab() {
  const lead =
    "The referee answers the same over REST, gRPC and Connect. Breaking a rule is an answer, not an error.";
  const body = loading(async () => {
    const { paths, components } = await openApi();
    const operations = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) =>
        drawOperation(method, path, operation, components.schemas),
      ),
    );
    const source = html("a", { href: "openapi.json" }, "openapi.json");
    return [
      html("div", { class: "operations" }, operations),
      html("p", { class: "muted" }, "Drawn from ", source, "."),
    ];
  });
  return { element: html("section", { class: "stack narrow" }, heading("The API", lead), body) };
}

/** Filled in when first opened, because schemas refer to one another. @param {Content} summary @param {() => Content} draw */
function folded(summary, draw) {
  const details = html("details", {}, html("summary", {}, summary));
  details.addEventListener(
    "toggle",
    () => details.append(html("div", { class: "stack" }, draw())),
    { once: true },
  );
  return details;
}

/** @param {string} method @param {string} path @param {Operation} operation @param {Schemas} schemas */
function drawOperation(method, path, operation, schemas) {
  const { summary, description, parameters = [], requestBody, responses } = operation;
  const title = [
    html("span", { class: "method" }, method.toUpperCase()),
    " ",
    html("code", {}, path),
    " ",
  ];
  return folded([title, html("span", { class: "muted" }, prose(summary))], () => {
    const request = requestBody?.content?.["application/json"];
    const answer = Object.values(responses[200]?.content ?? {})[0]?.schema;
    const rows = parameters.map((each) =>
      drawField(
        each.name,
        { ...each.schema, description: each.description },
        Boolean(each.required),
        schemas,
      ),
    );
    return [
      description !== summary && description && html("p", {}, prose(description)),
      drawCall(method, path, operation),
      rows.length > 0 && [html("h3", {}, "Parameters"), html("ul", { class: "fields" }, rows)],
      request?.schema && [html("h3", {}, "Request"), drawFields(request.schema, schemas)],
      html("h3", {}, "Answer"),
      (answer && drawFields(answer, schemas)) || html("p", {}, prose(responses[200]?.description)),
    ];
  });
}

/** @param {Schema} schema @param {Schemas} schemas */
function drawFields(schema, schemas) {
  const { properties = {}, required = [] } = schemas[referredName(schema) ?? ""] ?? schema;
  const rows = Object.entries(properties).map(([name, each]) =>
    drawField(name, each, required.includes(name), schemas),
  );
  return rows.length > 0 && html("ul", { class: "fields" }, rows);
}

/** @param {string} name @param {Schema} schema @param {boolean} isRequired @param {Schemas} schemas @returns {HTMLElement} */
function drawField(name, schema, isRequired, schemas) {
  const item = schema.items ?? schema;
  const typeName = referredName(item);
  const target = schemas[typeName ?? ""] ?? item;
  const type = `${schema.items ? "list of " : ""}${typeName ?? item.type ?? "any"}${isRequired ? ", required" : ""}`;
  const hasFields = Object.keys(target.properties ?? {}).length > 0;
  return html(
    "li",
    {},
    html(
      "p",
      {},
      html("strong", {}, html("code", {}, name)),
      " ",
      html("span", { class: "muted" }, type),
    ),
    html("p", {}, prose(schema.description ?? target.description)),
    target.enum && html("p", { class: "muted" }, html("code", {}, target.enum.join(" | "))),
    hasFields && folded(`Fields of ${typeName ?? name}`, () => drawFields(item, schemas)),
  );
}
