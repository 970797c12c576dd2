// Builds elements. Strings only ever become text nodes, which is what keeps a log's words harmless.

/** @typedef {Node | string | number | false | null | undefined} Piece */
/** @typedef {Piece | (Piece | (Piece | Piece[])[])[]} Content */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function is a listener: `onclick`.
 * @param {Content[]} content
 */
export function html(tag, attributes = {}, ...content) {
  return fill(withAttributes(document.createElement(tag), attributes), ...content);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...content);
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Content[]} content
 */
export function fill(parent, ...content) {
  const children = document.createDocumentFragment();
  for (const piece of content.flat(3)) {
    if (piece instanceof Node) children.append(piece);
    else if (piece || piece === 0) children.append(String(piece));
  }
  parent.replaceChildren(children);
  return parent;
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 */
function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {string} label @param {Content[]} control */
export function field(label, ...control) {
  return html("label", { class: "field" }, html("span", {}, label), ...control);
}

/** @param {[string, Content][]} rows A row with nothing to say is left out. */
export function facts(rows) {
  const said = rows.filter(([, value]) => value || value === 0);
  const pairs = said.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return html("dl", { class: "facts" }, pairs);
}

/** @param {unknown} error */
export function problem(error) {
  const words = error instanceof Error ? error.message : String(error);
  return html("p", { class: "problem", role: "alert" }, words);
}

/**
 * Makes `show`, which fills the element with what some work gives, or with its error. Work that
 * newer work has overtaken shows nothing.
 * @param {HTMLElement} element
 */
export function outlet(element) {
  let latest = 0;
  /** @param {() => Promise<Content>} work */
  return async function show(work) {
    const mine = ++latest;
    element.setAttribute("aria-busy", "true");
    const content = await work().catch(problem);
    if (mine !== latest) return false;
    fill(element, content).removeAttribute("aria-busy");
    return true;
  };
}

/** @param {string} name @param {unknown} value */
export function saveJson(name, value) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes either alphabet, padded or not. @param {string} text */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
