// Calls the referee that served the page. Paths are relative, so a proxy may add a prefix.

import { button, field, html } from "./dom.js";

/** Kept in memory alone: never in a URL, in storage or in a copied command. */
let apiKey = "";
/** @type {Promise<boolean> | undefined} */
let asking;
let wantsKey = false;

/** Whether this server has asked for an API key. */
export function needsKey() {
  return wantsKey;
}

/** @param {string} path */
export function urlOf(path) {
  return new URL(path, document.baseURI).href;
}

/** @param {string} path */
export function get(path) {
  return call(path, {}, {});
}

/** @param {string} path @param {unknown} message */
export function post(path, message) {
  return call(
    path,
    { method: "POST", body: JSON.stringify(message) },
    { "Content-Type": "application/json" },
  );
}

/** A file goes as its bytes, so that the referee works out its encoding. @param {string} path @param {Blob | string} body */
export function postText(path, body) {
  return call(path, { method: "POST", body }, { "Content-Type": "text/plain" });
}

/** @param {string} path @param {RequestInit} request @param {Record<string, string>} headers @returns {Promise<any>} */
async function call(path, request, headers) {
  const sentKey = apiKey;
  const sent = sentKey ? { ...headers, Authorization: `Bearer ${sentKey}` } : headers;
  const response = await fetch(urlOf(path), { ...request, headers: sent }).catch(() => {
    throw new Error("The referee cannot be reached. Check the connection, and try again.");
  });
  if (response.status === 401) {
    wantsKey = true;
    if (apiKey !== sentKey || (await askForKey())) return call(path, request, headers);
    throw new Error("This referee needs an API key. Try again to enter one.");
  }
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new Error(
    answer?.error?.message ?? `The server answered ${response.status}, with no ruling.`,
  );
}

/** Calls that are refused together share one question. */
function askForKey() {
  asking ??= new Promise((resolve) => {
    // A header can carry nothing but visible ASCII.
    const input = html("input", {
      type: "password",
      required: true,
      pattern: "\\s*[!-~]+\\s*",
      autocomplete: "off",
    });
    const why = apiKey
      ? "That key was refused. Check it, and try again."
      : "Ask whoever runs it for one.";
    const dialog = html("dialog", { "aria-label": "API key" });
    const form = html(
      "form",
      { method: "dialog", class: "stack" },
      html("h3", {}, "This referee needs an API key"),
      html("p", { class: apiKey ? "problem" : "muted" }, why),
      field("API key", input),
      html(
        "p",
        { class: "muted" },
        "It is sent only to this server, and forgotten when you leave the page.",
      ),
      html(
        "div",
        { class: "actions" },
        html("button", { class: "primary", value: "use" }, "Use this key"),
        button("Cancel", () => dialog.close()),
      ),
    );
    dialog.addEventListener("close", () => {
      const isGiven = dialog.returnValue === "use";
      apiKey = isGiven ? input.value.trim() : "";
      asking = undefined;
      dialog.remove();
      resolve(isGiven);
    });
    dialog.append(form);
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
