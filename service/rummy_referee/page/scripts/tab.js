// What the tabs share.

import { html, Outlet } from "./dom.js";

/** @import { Content } from "./dom.js" */

/** A file, or text that was typed or pasted. @typedef {File | string} Given */

/**
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {(given: Given[]) => unknown} [take] Takes dropped files, or another tab's text.
 * @property {(event: KeyboardEvent) => void} [press]
 * @property {(part: string) => void} [visit] Shows the part that the address names, as in `#rules/NAME`.
 */

/** @typedef {(tab: string, given: Given[]) => void} HandOver */

/** @param {string} title @param {string} lead */
export function heading(title, lead) {
  return html(
    "header",
    { class: "heading" },
    html("h2", {}, title),
    html("p", { class: "muted" }, lead),
  );
}

/** A place for what needs the server's answer before it can be drawn. @param {() => Promise<Content>} draw */
export function loading(draw) {
  const body = new Outlet();
  body.show(draw, (content) => content);
  return body.element;
}
