// Opens DSSE envelopes: https://github.com/secure-systems-lab/dsse/blob/master/protocol.md

import {
  type DescMessage,
  fromBinary,
  fromJson,
  type JsonValue,
  type MessageShape,
} from "@bufbuild/protobuf";
import { messageOf, NotGenuineError } from "./errors.js";
import { type Envelope, EnvelopeSchema } from "./gen/index.js";
import { readInput } from "./input.js";
import type { KeySource } from "./keys.js";

interface Kind {
  type: string;
  name: string;
  noun: string;
}

const PREFIX = "application/vnd.rummy-referee";
export const FULL: Kind = { type: `${PREFIX}.verdict.v1`, name: "full verdict", noun: "verdict" };
export const SHAREABLE: Kind = {
  type: `${PREFIX}.shareable-verdict.v1`,
  name: "shareable verdict",
  noun: "verdict",
};
export const RECEIPT: Kind = { type: `${PREFIX}.receipt.v1`, name: "receipt", noun: "receipt" };
// Each signature is checked against each key, so an envelope must not bring thousands.
const MOST_SIGNATURES = 16;
const SIGNATURE_BYTES = 64;

/** A copy of an envelope, so that what is checked cannot change before it is read. */
export function readEnvelope(given: unknown, { noun } = FULL): Envelope {
  if (given === undefined || given === null) throw new NotGenuineError(`There is no ${noun}`);
  try {
    return readInput(EnvelopeSchema, given);
  } catch (error) {
    throw new NotGenuineError(`The ${noun} is not an envelope: ${messageOf(error)}`, error);
  }
}

/** Checks the type and the signature, and only then reads the payload, leniently. */
export async function openEnvelope<Schema extends DescMessage>(
  envelope: Envelope,
  kind: Kind,
  schema: Schema,
  keys: KeySource,
): Promise<{ payload: MessageShape<Schema>; json?: JsonValue }> {
  const isJson = envelope.payloadType === `${kind.type}+json`;
  if (!isJson && envelope.payloadType !== `${kind.type}+protobuf`) {
    const found = JSON.stringify(envelope.payloadType.slice(0, 80));
    throw new NotGenuineError(`The payload type ${found} is not a ${kind.name}'s`);
  }
  await checkSignature(envelope, kind, keys);
  try {
    if (!isJson) return { payload: fromBinary(schema, envelope.payload) };
    const json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(envelope.payload));
    return { payload: fromJson(schema, json, { ignoreUnknownFields: true }), json };
  } catch (error) {
    throw new NotGenuineError(`The signature holds, but the payload is not a ${kind.noun}`, error);
  }
}

async function checkSignature(
  envelope: Envelope,
  { noun }: Kind,
  source: KeySource,
): Promise<void> {
  const { signatures } = envelope;
  if (signatures.length === 0) throw new NotGenuineError(`The ${noun} has no signature`);
  if (signatures.length > MOST_SIGNATURES) {
    throw new NotGenuineError(`The ${noun} has more than ${MOST_SIGNATURES} signatures`);
  }
  const named = signatures.map((signature) => signature.keyid);
  const keys = await source(named);
  const namedKeys = keys.filter((key) => named.includes(key.keyid));
  const data = signedBytes(envelope);
  for (const { key } of new Set([...namedKeys, ...keys])) {
    for (const { sig } of signatures) {
      if (sig.length !== SIGNATURE_BYTES) continue;
      if (await crypto.subtle.verify("Ed25519", key, new Uint8Array(sig), data)) return;
    }
  }
  throw new NotGenuineError(
    namedKeys.length > 0
      ? `The signature does not match: the ${noun} was changed after it was signed`
      : `The ${noun} was not signed by any of the trusted keys`,
  );
}

/** DSSE's pre-authentication encoding. Its lengths count bytes, and our types are ASCII. */
function signedBytes({ payloadType, payload }: Envelope): Uint8Array<ArrayBuffer> {
  const head = `DSSEv1 ${payloadType.length} ${payloadType} ${payload.length} `;
  const data = new Uint8Array(head.length + payload.length);
  data.set(new TextEncoder().encode(head));
  data.set(payload, head.length);
  return data;
}
