// Writes a call as a curl command for bash or zsh, and offers it for copying.

import { needsKey, urlOf } from "./api.js";
import { button, html } from "./dom.js";

/**
 * With no body, a GET.
 * @typedef {{path: string, json?: unknown, text?: string, file?: string, type?: string}} Call
 */

// A terminal acts on a pasted control character before the shell sees any quote.
const UNSEEN = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** One shell word, whatever it holds. @param {string} text */
function quote(text) {
  if (text.search(UNSEEN) < 0) return `'${text.replaceAll("'", "'\\''")}'`;
  /** @param {string} character */
  const inOctal = (character) =>
    [...new TextEncoder().encode(character)]
      .map((byte) => `\\${byte.toString(8).padStart(3, "0")}`)
      .join("");
  return `$'${text.replace(/[\\'!]/g, inOctal).replace(UNSEEN, inOctal)}'`;
}

/** @param {Call} call @param {boolean} hasKey */
function curlCommand({ path, json, text, file, type }, hasKey) {
  const body = json === undefined ? text : JSON.stringify(json);
  const lines = [`curl ${quote(urlOf(path))}`];
  if (hasKey) lines.push('-H "Authorization: Bearer $RUMMY_REFEREE_API_KEY"');
  if (body !== undefined || file !== undefined) {
    const usual = json === undefined ? "text/plain" : "application/json";
    lines.push(`-H ${quote(`Content-Type: ${type ?? usual}`)}`);
    lines.push(`--data-binary ${file === undefined ? "@-" : quote(`@./${file}`)}`);
  }
  const command = lines.join(" \\\n  ");
  // printf is built into the shell, so a long log does not meet the limit on an argument's size.
  return body === undefined ? command : `printf %s ${quote(body)} |\n${command}`;
}

/**
 * Copies the command and shows it, since a browser may refuse the clipboard.
 * @param {Call | (() => Call)} call
 */
export function curlButton(call) {
  return button("Copy as curl", async () => {
    const hasKey = await needsKey();
    const command = curlCommand(typeof call === "function" ? call() : call, hasKey);
    const status = html("p", { class: "muted", role: "status" });
    const shown = html("pre", { tabindex: 0 }, command);
    const dialog = html("dialog", { class: "wide", "aria-label": "curl command" });
    dialog.addEventListener("close", () => dialog.remove());
    const close = html(
      "div",
      { class: "actions" },
      button("Close", () => dialog.close(), { autofocus: true }),
    );
    dialog.append(
      html("div", { class: "stack" }, html("h3", {}, "As a curl command"), shown, status, close),
    );
    document.body.append(dialog);
    dialog.showModal();
    const key = hasKey ? " Set RUMMY_REFEREE_API_KEY to your key first." : "";
    try {
      await navigator.clipboard.writeText(command);
      status.textContent = `Copied.${key}`;
    } catch {
      getSelection()?.selectAllChildren(shown);
      status.textContent = `This browser will not copy for the page, so the command is selected for you to copy.${key}`;
    }
  });
}
