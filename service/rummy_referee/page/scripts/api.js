// Calls the referee that served the page. Paths are relative, so a proxy may add a prefix.

import { button, field, html, NoAnswer } from "./dom.js";

const PATIENCE_SECONDS = 30;
const MOST_WAITS = 3;
const ZIP_FROM_BYTES = 65_536;

/** Kept in memory alone: never in a URL, in storage or in a copied command. */
let apiKey = "";
/** @type {Promise<boolean> | undefined} */
let asking;
/** @type {boolean | undefined} */
let wantsKey;

/** The referee's word on a request that it cannot answer. `field` is the path at fault. */
export class Refused extends Error {
  /** @param {any} error */
  constructor({ code, message, details }) {
    super(message);
    const { field = "", description = message } = details?.[0]?.fieldViolations?.[0] ?? {};
    /** @type {number} */
    this.code = code;
    /** @type {string} */
    this.field = field;
    /** @type {string} */
    this.description = description;
  }
}

/** Whether this server wants an API key. If it cannot say, a key does no harm. */
export async function needsKey() {
  wantsKey ??= await exchange("v1/rulesets", { method: "HEAD" }).then(
    ({ status }) => status === 401,
    () => undefined,
  );
  return wantsKey ?? true;
}

/** @param {string} path */
export function urlOf(path) {
  return new URL(path, document.baseURI).href;
}

/** @param {string} path */
export function get(path) {
  return call(path, {});
}

/** One of the page's own files. @param {string} path */
export async function getText(path) {
  const { status, text } = await exchange(path, {});
  if (status !== 200) throw new NoAnswer(`The server answered ${status}.`);
  return text;
}

/** @param {string} path @param {unknown} message */
export function post(path, message) {
  return postFile(path, new Blob([JSON.stringify(message)]), "application/json");
}

/**
 * A file goes as its bytes, so that the referee works out its encoding. It knows gzip on sight.
 * @param {string} path @param {Blob} file @param {string} type
 */
export async function postFile(path, file, type = "application/octet-stream") {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("The file cannot be read. If it has changed, choose it again.");
  });
  const isZipped = new Uint8Array(bytes).subarray(0, 2).join() === "31,139";
  const zipped = () => new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  const body =
    isZipped || file.size < ZIP_FROM_BYTES ? bytes : await new Response(zipped()).arrayBuffer();
  return call(path, { method: "POST", body, headers: { "Content-Type": type } });
}

/** @typedef {{method?: string, body?: BodyInit, headers?: Record<string, string>}} Request */

/** @param {string} path @param {Request} request @returns {Promise<any>} */
async function call(path, request, waits = 0) {
  const { status, text, retryAfter } = await send(path, request);
  if (status === 429 && waits < MOST_WAITS && retryAfter <= PATIENCE_SECONDS) {
    await new Promise((resolve) => setTimeout(resolve, retryAfter * 1000));
    return call(path, request, waits + 1);
  }
  const answer = readJson(text);
  if (status === 200 && answer) return answer;
  const error = answer?.error;
  if (error?.message && status < 500 && status !== 408 && status !== 429) throw new Refused(error);
  throw new NoAnswer(error?.message ?? `The server answered ${status}, with no ruling.`);
}

/** What a text holds, if it is JSON. @param {string} text */
export function readJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Any answer as it came, once a key has been asked for if one is wanted.
 * @param {string} path @param {Request} request @returns {ReturnType<typeof exchange>}
 */
export async function send(path, request) {
  const sentKey = apiKey;
  const headers = { ...request.headers, ...(sentKey && { Authorization: `Bearer ${sentKey}` }) };
  const answer = await exchange(path, { ...request, headers });
  if (answer.status !== 401) return answer;
  wantsKey = true;
  if (apiKey !== sentKey || (await askForKey())) return send(path, request);
  throw new NoAnswer("This referee needs an API key. Try again to enter one.");
}

/** @param {string} path @param {Request} request */
async function exchange(path, request) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(urlOf(path), { ...request, signal: patience.signal });
    const retryAfter = Number(response.headers.get("Retry-After")) || 1;
    return { status: response.status, text: await response.text(), retryAfter };
  } catch {
    throw new NoAnswer(
      patience.signal.aborted
        ? `The referee did not answer within ${PATIENCE_SECONDS} seconds.`
        : "The referee cannot be reached. Check the connection, and try again.",
    );
  } finally {
    clearTimeout(timer);
  }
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
