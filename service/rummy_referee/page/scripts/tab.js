// What the tabs share.

import { button, html, outlet, problem } from "./dom.js";

/** @import { Content } from "./dom.js" */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(given: File | string) => unknown} [take] Takes a dropped file, or another tab's text.
 * @property {(event: KeyboardEvent) => void} [press]
 */

/** @typedef {(tab: string, text: string) => void} HandOver */

/** @param {string} title @param {string} lead */
export function heading(title, lead) {
  return html(
    "header",
    { class: "heading" },
    html("h2", {}, title),
    html("p", { class: "muted" }, lead),
  );
}

/**
 * A tab that must ask the server before it can show anything.
 * @param {Element} title @param {"narrow" | "medium"} width @param {() => Promise<Content>} draw
 * @returns {Tab}
 */
export function loadingTab(title, width, draw) {
  const body = html("div", { class: "stack" });
  const show = outlet(body);
  /** @returns {Promise<boolean>} */
  const load = () =>
    show(() => draw().catch((error) => [problem(error), html("p", {}, button("Try again", load))]));
  load();
  return { element: html("section", { class: `stack ${width}` }, title, body) };
}
