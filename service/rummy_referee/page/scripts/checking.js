// Decides whether verdicts are genuine, just as `rummy-referee verify` would.
//
// The browser checks every signature. A verdict that is spelled exactly as the referee wrote it
// never leaves the browser. Any other spelling goes to the referee, for the command's own reader.

import { post, readJson } from "./api.js";
import { toBase64 } from "./dom.js";
import { textOf } from "./intake.js";
import { NotGenuine, openEnvelope, sha256 } from "./signature.js";

/** @import { TrustedKey } from "./signature.js" */
/** @import { Given } from "./tab.js" */
/** @import { Envelope, Slip } from "./types.js" */

/**
 * @typedef {{envelope: Envelope, payload: any, keyid: string, isShareable: boolean, digest: string}} Signed
 * @typedef {object} Checked One of the last four is there.
 * @property {string} file
 * @property {number} [line]
 * @property {boolean} [wasSent] Whether the referee read it.
 * @property {string[]} [unsigned] The fields beside a genuine verdict that nothing vouches for.
 * @property {string} [coverage] For a saved match, what its own receipts vouch for.
 * @property {Signed} [signed] It is genuine.
 * @property {string} [reason] Why it is not genuine.
 * @property {string} [nothing] What stands in place of a verdict.
 * @property {Slip} [slip] Why it cannot be read.
 */

const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** @param {Given} given @param {TrustedKey[]} keys @returns {Promise<Checked[]>} */
export async function checkVerdicts(given, keys) {
  const file = typeof given === "string" ? "" : given.name;
  const here = await checkHere((await textOf(given)) ?? "", keys);
  if (here) return [{ file, ...here }];
  const asked = { file: await toBase64(new Blob([given])), keys: keySet(keys) };
  /** @type {Checked[]} */
  const checked = [];
  for (const read of (await post("page/verdicts:read", asked)).verdicts) {
    const { line, envelope, payload, unsigned, coverage, reason, nothing, problem } = read;
    const found = envelope
      ? await open(envelope, keys, payload)
      : { reason: reason && `${reason}.`, nothing };
    checked.push({
      file,
      line,
      wasSent: true,
      unsigned,
      coverage,
      ...found,
      slip: problem && read,
    });
  }
  return checked;
}

/** @param {TrustedKey[]} keys */
export function keySet(keys) {
  return { keys: keys.map((key) => key.jwk) };
}

/** @param {Envelope} envelope @param {TrustedKey[]} keys @param {unknown} [decoded] A protobuf payload, as the referee read it. */
async function open(envelope, keys, decoded) {
  try {
    const { keyid, bytes, isJson, isShareable } = await openEnvelope(envelope, keys);
    const payload = isJson ? readJson(new TextDecoder().decode(bytes)) : decoded;
    return { signed: { envelope, payload, keyid, isShareable, digest: await sha256(bytes) } };
  } catch (error) {
    if (error instanceof NotGenuine) return { reason: error.message };
    throw error;
  }
}

/** Nothing, if there is the least doubt how the text reads. @param {string} text @param {TrustedKey[]} keys */
async function checkHere(text, keys) {
  const whole = readJson(text);
  // A field that is given twice, or a number or a letter in another spelling, does not come back.
  if (!whole || JSON.stringify(whole).replace(/\s/g, "") !== text.replace(/\s/g, ""))
    return undefined;
  const { verdict, ...copy } = isPlainEnvelope(whole) ? { verdict: whole } : whole;
  if (!isPlainEnvelope(verdict)) return undefined;
  const opened = await open(verdict, keys);
  const isBare = Object.keys(copy).length === 0;
  if (!opened.signed) return isBare ? opened : undefined;
  const { payload, isShareable } = opened.signed;
  if (typeof payload?.issuedAt !== "string") return undefined;
  const call = Object.values(payload).find((each) => each?.response);
  if (isBare) return call || isShareable ? opened : undefined;
  return JSON.stringify(copy) === JSON.stringify(call?.response) ? opened : undefined;
}

/** @param {any} value */
function isPlainEnvelope(value) {
  /** @param {any} object @param {string} names */
  const has = (object, names) =>
    Object.keys(object ?? {}).join() === names &&
    names.split(",").every((name) => name === "signatures" || typeof object[name] === "string");
  /** @param {string} text */
  const isBase64 = (text) => text.length % 4 === 0 && BASE64.test(text);
  if (!has(value, "payloadType,payload,signatures") || !Array.isArray(value.signatures))
    return false;
  const { payloadType, payload, signatures } = value;
  return (
    payloadType.endsWith("+json") &&
    isBase64(payload) &&
    signatures.every((/** @type {any} */ each) => has(each, "keyid,sig") && isBase64(each.sig))
  );
}
