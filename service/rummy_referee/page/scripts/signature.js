// Checks a DSSE envelope with the browser's own Ed25519:
// https://github.com/secure-systems-lab/dsse/blob/master/protocol.md

import { fromBase64 } from "./dom.js";

/** @import { Envelope } from "./types.js" */

/** @typedef {{keyid: string, key: CryptoKey, jwk: object}} TrustedKey */

const PAYLOAD_TYPE =
  /^application\/vnd\.rummy-referee\.(shareable-)?(verdict|receipt)\.v1\+(json|protobuf)$/;
const MOST_SIGNATURES = 16;
const ELSEWHERE = "Nothing was checked. `rummy-referee verify` does the same check.";

/** The envelope is not one that a trusted key signed. Any other error says nothing either way. */
export class NotGenuine extends Error {}

/** Why this browser cannot check a signature; empty if it can. */
export function whyUnable() {
  if (globalThis.crypto?.subtle) return "";
  return `This browser checks signatures only on a page served over HTTPS or from localhost. ${ELSEWHERE}`;
}

/** @param {any} keySet A JWKS, or one JWK. @returns {Promise<TrustedKey[]>} */
export async function importKeys(keySet) {
  const all = Array.isArray(keySet?.keys) ? keySet.keys : [keySet];
  const keys = [];
  /** @type {unknown} */
  let fault = new Error('The keys must be a JWKS with an Ed25519 key in it: {"keys": [...]}.');
  for (const jwk of all) {
    try {
      if (jwk?.kty === "OKP" && jwk.crv === "Ed25519") keys.push(await importKey(jwk.x));
    } catch (error) {
      // A malformed key is passed over while there are others: RFC 7517, section 5.
      fault = error;
    }
  }
  if (!keys.length) throw fault;
  return keys;
}

/** A key's id is worked out here (RFC 7638), since its `kid` is only somebody's word. @param {string} x */
async function importKey(x) {
  const jwk = { crv: "Ed25519", kty: "OKP", x };
  const key = await crypto.subtle
    .importKey("jwk", jwk, "Ed25519", false, ["verify"])
    .catch((error) => {
      const isOld = error.name === "NotSupportedError";
      throw new Error(
        isOld
          ? `This browser is too old to know Ed25519. ${ELSEWHERE}`
          : "A key's `x` is not 32 bytes in base64url.",
      );
    });
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode(JSON.stringify(jwk)),
  );
  const base64 = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return { keyid: base64.replaceAll("+", "-").replaceAll("/", "_").replace("=", ""), key, jwk };
}

/**
 * The signed bytes and the key that signed them. The envelope's `keyid` is only a hint.
 * @param {Envelope} envelope @param {TrustedKey[]} keys @param {"verdict" | "receipt"} what
 */
export async function openEnvelope({ payloadType, payload, signatures }, keys, what = "verdict") {
  const kind = PAYLOAD_TYPE.exec(payloadType);
  if (kind?.[2] !== what) throw new NotGenuine(`Its payload type is not a ${what}’s.`);
  if (!Array.isArray(signatures) || !signatures.length)
    throw new NotGenuine("It has no signature.");
  if (signatures.length > MOST_SIGNATURES)
    throw new NotGenuine(`It has more than ${MOST_SIGNATURES} signatures.`);
  const bytes = decode(payload);
  if (!bytes)
    throw new NotGenuine("Its payload is not base64: it was changed after it was signed.");
  // The type is ASCII, so its length is its length in bytes.
  const signed = await new Blob([
    `DSSEv1 ${kind[0].length} ${kind[0]} ${bytes.length} `,
    bytes,
  ]).arrayBuffer();
  for (const { keyid, key } of keys) {
    for (const signature of signatures) {
      const sig = decode(signature?.sig);
      if (sig && (await crypto.subtle.verify("Ed25519", key, sig, signed))) {
        return { keyid, bytes, isShareable: Boolean(kind[1]), isJson: kind[3] === "json" };
      }
    }
  }
  const namesOurs = keys.some(({ keyid }) =>
    signatures.some((signature) => signature?.keyid === keyid),
  );
  throw new NotGenuine(
    namesOurs
      ? `The signature does not match: the ${what} was changed after it was signed.`
      : "It was not signed by any of the trusted keys.",
  );
}

/** @param {string} base64 */
function decode(base64) {
  try {
    return fromBase64(base64);
  } catch {
    return undefined;
  }
}

/** In hexadecimal. @param {Uint8Array<ArrayBuffer>} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
