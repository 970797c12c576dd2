// The Verify tab: the browser checks a verdict's signature, and only then reads it.

import { get, post } from "./api.js";
import { prose } from "./contract.js";
import { curlButton } from "./curl.js";
import { button, field, html, outlet, problem } from "./dom.js";
import { intake, jsonDocuments, textOf } from "./intake.js";
import { importKeys, NotGenuine, openEnvelope, whyUnable } from "./signature.js";
import { heading } from "./tab.js";
import { drawVerdict } from "./verdict.js";

/** @import { Content } from "./dom.js" */
/** @import { HandOver, Tab } from "./tab.js" */
/** @import { TrustedKey } from "./signature.js" */
/** @import { Envelope } from "./types.js" */

const VERIFY = "v1/verdicts:verify";
const MOST_VERDICTS = 200;

/** An envelope, and the unsigned answer that it came in, if any. @typedef {{envelope: Envelope, copy?: any}} Found */

/** The envelopes in an envelope, an answer or a batch's answer. @param {any} given @param {any} [copy] @returns {Found[]} */
function envelopesIn(given, copy) {
  if (Array.isArray(given)) return given.flatMap((each) => envelopesIn(each));
  if (!given || typeof given !== "object") return [];
  const { payload, signatures } = given;
  const payloadType = given.payloadType ?? given.payload_type;
  if (payloadType !== undefined)
    return [{ envelope: { payloadType, payload, signatures }, copy: given.payloadType && copy }];
  const others = [given.shareableVerdict ?? given.shareable_verdict, given.audit, given.results];
  return [...envelopesIn(given.verdict, given), ...envelopesIn(others)];
}

/** The same for any two ways of writing a message, with or without its defaults. @param {unknown} message */
function spelled(message) {
  return JSON.stringify(message, (_, value) => {
    if (Array.isArray(value)) return value.length ? value : undefined;
    return value && typeof value === "object"
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value || undefined;
  });
}

/** A warning, if the answer around a genuine verdict says something else. @param {any} copy @param {any} payload */
function drawDifference(copy, payload) {
  const signed = Object.values(payload).find((call) => call?.response)?.response ?? {};
  const changed = Object.keys(signed).filter(
    (name) => copy && name in copy && spelled(copy[name]) !== spelled(signed[name]),
  );
  const words = `The unsigned answer around this verdict differs from it in ${changed.join(", ")}. Trust only what is below.`;
  return changed.length > 0 && problem(words);
}

/** @param {HandOver} handOver @returns {Tab} */
export function verifyTab(handOver) {
  const ownKeys = html("textarea", {
    rows: 4,
    spellcheck: "false",
    placeholder: '{"keys": [...]}',
  });
  const keyFile = html("input", { type: "file" });
  const results = html("div", { class: "stack", tabindex: -1 });
  const show = outlet(results);
  /** @type {File | string | undefined} */
  let latest;

  /** @param {File | string} given */
  async function take(given) {
    latest = given;
    const isLatest = await show(async () => {
      if (whyUnable()) return html("p", { class: "problem", role: "alert" }, prose(whyUnable()));
      const envelopes = envelopesIn(jsonDocuments(await textOf(given)));
      if (!envelopes.length) {
        throw new Error(
          "There is no verdict in that. Give, as JSON, an answer of the referee’s or its verdict.",
        );
      }
      if (envelopes.length > MOST_VERDICTS) {
        throw new Error(
          `That holds ${envelopes.length} verdicts, and the page takes ${MOST_VERDICTS} at a time.`,
        );
      }
      const isOwn = ownKeys.value.trim() !== "";
      const keys = await importKeys(
        isOwn ? jsonDocuments(ownKeys.value)[0] : await get(".well-known/jwks.json"),
      );
      const checked = [];
      for (const found of envelopes) checked.push(await check(found, keys, isOwn, handOver));
      const refused = checked.filter((each) => each.querySelector(".seal.bad")).length;
      const count = `${checked.length} verdicts: ${refused ? `${refused} not genuine` : "every signature holds"}.`;
      return [
        checked.length > 1 && html("p", { class: refused ? "problem" : "muted" }, count),
        checked,
      ];
    });
    if (isLatest) results.focus();
  }

  const checkAgain = () => latest !== undefined && take(latest);
  ownKeys.addEventListener("change", checkAgain);
  keyFile.addEventListener("change", async () => {
    ownKeys.value = await textOf(keyFile.files?.[0] ?? "");
    checkAgain();
  });
  const element = html(
    "section",
    { class: "stack narrow" },
    heading(
      "Check a verdict",
      "Your browser checks the signature itself, and shows only what was signed.",
    ),
    whyUnable() && html("p", { class: "finding" }, html("span", {}, prose(whyUnable()))),
    intake(
      {
        label: "Paste a verdict",
        hint: "An answer from the referee, or just its verdict, as JSON",
        action: "Check the signature",
      },
      take,
    ),
    html(
      "details",
      {},
      html("summary", {}, "Trust keys of your own, in place of this server’s"),
      html(
        "div",
        { class: "panel" },
        field("Trusted keys, as a JWKS", ownKeys),
        field("Or from a file", keyFile),
      ),
    ),
    results,
  );
  return { element, take };
}

/** @param {Found} found @param {TrustedKey[]} keys @param {boolean} isOwn @param {HandOver} handOver */
async function check({ envelope, copy }, keys, isOwn, handOver) {
  const whose = isOwn ? "the keys that you gave" : "this server’s keys";
  /** @param {string} tone @param {string} title @param {string} words @param {Content} content @param {Content} actions */
  const report = (tone, title, words, content = [], actions = []) =>
    html(
      "article",
      { class: "panel verdict" },
      html(
        "div",
        { class: `seal ${tone}`, role: "status" },
        html("h3", {}, title),
        html("p", {}, words),
      ),
      content,
      html(
        "div",
        { class: "actions" },
        actions,
        curlButton({ path: VERIFY, json: { verdict: envelope } }),
      ),
    );
  try {
    const { keyid, bytes, isJson, isShareable } = await openEnvelope(envelope, keys);
    const checked = `Your browser checked the signature against ${whose}.`;
    const payload = isJson ? readJson(bytes) : await decodedByServer(envelope);
    if (!payload) {
      const why =
        "Its payload is protobuf, which this server reads only for its own keys, so it cannot be shown here.";
      return report(
        "open",
        "The signature holds",
        `${checked} It was signed by key ${keyid}. ${why}`,
      );
    }
    const log = payload.auditGame?.request;
    const words = isJson ? checked : `${checked} The server then read its protobuf payload.`;
    const replay = log && button("Replay this game", () => handOver("replay", JSON.stringify(log)));
    return report(
      "good",
      "Genuine",
      words,
      [drawDifference(copy, payload), ...drawVerdict(payload, keyid, isShareable)],
      replay,
    );
  } catch (error) {
    if (!(error instanceof NotGenuine)) throw error;
    return report("bad", "Not genuine", `${error.message} It was checked against ${whose}.`);
  }
}

/** @param {Uint8Array} bytes */
function readJson(bytes) {
  const [payload] = jsonDocuments(new TextDecoder().decode(bytes));
  if (!payload || typeof payload !== "object" || Array.isArray(payload)) {
    throw new NotGenuine("The signature holds, but the payload is not a verdict.");
  }
  return payload;
}

/** @param {Envelope} envelope */
async function decodedByServer({ payloadType, payload, signatures }) {
  const verdict = { payloadType, payload, signatures: signatures.map(({ sig }) => ({ sig })) };
  const answer = await post(VERIFY, { verdict });
  return answer.payload ?? answer.shareablePayload;
}
