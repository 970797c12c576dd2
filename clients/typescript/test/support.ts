import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { type ClientOptions, RefereeClient } from "rummy-referee";
import type { ReceiptVectors } from "./match.js";
import type { Vectors } from "./vectors.js";

export function env(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set: run the tests with \`make test\``);
}

export const address = env("REFEREE_HTTP");
export const keys = readFileSync(env("REFEREE_JWKS_FILE"), "utf8");
export const vectors: Vectors = JSON.parse(readFileSync("vectors/verdicts.json", "utf8"));
export const extras: Vectors = JSON.parse(readFileSync("vectors/extras.json", "utf8"));
export const receipts: ReceiptVectors = JSON.parse(readFileSync("vectors/receipts.json", "utf8"));
export const HAND = { ruleset: "penang", cards: ["KH", "7D"] };

export function client(options: ClientOptions = {}, url = address): RefereeClient {
  return new RefereeClient(url, { keys, retry: { firstDelayMs: 1 }, ...options });
}

/** A client of the real referee, whose answers are changed on their way back. */
export function meddledWith(change: (body: Uint8Array) => Uint8Array | string): RefereeClient {
  return client({
    fetch: async (url, init) => {
      const response = await fetch(url, init);
      const body = change(new Uint8Array(await response.arrayBuffer()));
      return new Response(Buffer.from(body), response);
    },
  });
}

/** Serves on a free loopback port until the test ends. */
export async function serve(t: TestContext, listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}
