// The keys that verdicts are accepted under: pinned, or fetched and cached.

import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { RefereeError } from "./errors.js";
import { isRecord } from "./input.js";

interface Jwk {
  kty?: string;
  crv?: string;
  x?: string;
  kid?: string;
  use?: string;
  alg?: string;
}

/** A JWKS, a JWK, the text of either or of public PEM keys, or a list of these. */
export type PinnedKeys = string | Jwk | { keys: readonly Jwk[] } | readonly PinnedKeys[];

/** @internal `CryptoKey` is a DOM type, which a Node project may not have. */
export interface TrustedKey {
  keyid: string;
  key: CryptoKey;
}

/** @internal Gives the trusted keys. `named` is the key ids on an envelope, which are only a hint. */
export type KeySource = (named: string[]) => Promise<TrustedKey[]>;

// RFC 8410: an Ed25519 SubjectPublicKeyInfo is 12 fixed bytes and then the key.
const PEM_ED25519_PREFIX = "MCowBQYDK2VwAyEA";
const KEY_BYTES = 32;

/** @internal */
export function pinnedKeys(given: PinnedKeys): KeySource {
  const raw = rawKeys(given);
  if (raw.length === 0) {
    throw new TypeError("keys holds no Ed25519 public key: give a JWKS, a JWK or a public PEM key");
  }
  let imported: Promise<TrustedKey[]> | undefined;
  return () => {
    imported ??= Promise.all(raw.map(importKey));
    return imported;
  };
}

export interface CacheOptions {
  /** How long fetched keys are trusted, so that a removed key lapses. By default 5 minutes. */
  keysMaxAgeMs?: number | undefined;
  /** The least time between fetches caused by unknown key ids. By default 10 seconds. */
  keysRefetchMs?: number | undefined;
}

/** @internal */
export function fetchedKeys(
  fetchJwks: () => Promise<unknown>,
  { keysMaxAgeMs = 300_000, keysRefetchMs = 10_000 }: CacheOptions,
): KeySource {
  let keys: TrustedKey[] = [];
  let fetchedAt = Number.NEGATIVE_INFINITY;
  let refetchedAt = Number.NEGATIVE_INFINITY;
  let fetching: Promise<TrustedKey[]> | undefined;

  async function load(): Promise<TrustedKey[]> {
    keys = await Promise.all(rawKeys(await fetchJwks()).map(importKey));
    fetchedAt = Date.now();
    return keys;
  }

  return async (named) => {
    if (isWithin(keysMaxAgeMs, fetchedAt)) {
      if (keys.some((key) => named.includes(key.keyid))) return keys;
      if (!fetching) {
        // Anyone can make up a key id, and must not be able to order a fetch with each.
        if (isWithin(keysRefetchMs, refetchedAt)) return keys;
        refetchedAt = Date.now();
      }
    }
    fetching ??= load().finally(() => {
      fetching = undefined;
    });
    return fetching;
  };
}

/** By the wall clock, which runs while a laptop sleeps. If it was set back, the time is up. */
function isWithin(ms: number, since: number): boolean {
  const age = Date.now() - since;
  return age >= 0 && age < ms;
}

/** The Ed25519 keys in `given`. A key set may hold other kinds, which are passed over. */
function rawKeys(given: unknown): Uint8Array[] {
  if (Array.isArray(given)) return given.flatMap(rawKeys);
  if (typeof given === "string") return rawKeysInText(given);
  if (!isRecord(given)) return [];
  if (Array.isArray(given.keys)) return given.keys.filter(isRecord).flatMap(rawKeys);
  const { kty, crv, x } = given;
  return kty === "OKP" && crv === "Ed25519" && typeof x === "string" ? decodeKey(x) : [];
}

function rawKeysInText(text: string): Uint8Array[] {
  if (text.includes("-----BEGIN")) {
    return [...text.matchAll(/-----BEGIN PUBLIC KEY-----([^-]*)-----END/g)]
      .map(([, body = ""]) => body.replace(/\s/g, ""))
      .filter((body) => body.startsWith(PEM_ED25519_PREFIX))
      .flatMap((body) => decodeKey(body.slice(PEM_ED25519_PREFIX.length)));
  }
  try {
    return rawKeys(JSON.parse(text.trim()));
  } catch {
    return [];
  }
}

function decodeKey(base64: string): Uint8Array[] {
  try {
    return [base64Decode(base64)].filter((bytes) => bytes.length === KEY_BYTES);
  } catch {
    return [];
  }
}

async function importKey(raw: Uint8Array): Promise<TrustedKey> {
  let key: CryptoKey;
  try {
    key = await crypto.subtle.importKey("raw", new Uint8Array(raw), "Ed25519", false, ["verify"]);
  } catch (cause) {
    const message =
      "Verifying needs WebCrypto's Ed25519: Node 20, or a current browser on HTTPS or localhost";
    throw new RefereeError("FAILED_PRECONDITION", message, { cause });
  }
  // https://www.rfc-editor.org/rfc/rfc7638: the required members, sorted, with no spaces.
  const members = JSON.stringify({ crv: "Ed25519", kty: "OKP", x: base64Encode(raw, "url") });
  return { keyid: base64Encode(await sha256(new TextEncoder().encode(members)), "url"), key };
}

export async function sha256Hex(data: Uint8Array): Promise<string> {
  return Array.from(await sha256(data), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function sha256(data: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(data)));
}
