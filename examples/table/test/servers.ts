// Real servers on loopback, each in a process group of its own, so that a test can stop them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

export const folder = mkdtempSync(join(tmpdir(), "table-"));
/** A referee that is started again finds its key in the scratch folder. */
export const env = { ...process.env, XDG_DATA_HOME: folder };
const running = new Set<() => Promise<unknown>>();

after(async () => {
  await Promise.all([...running].map((kill) => kill()));
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

async function start([command = "", ...words]: string[], settings: Record<string, string> = {}) {
  const child = spawn(command, words, {
    env: { ...env, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  });
  const exited = once(child, "exit");
  const signal = (name: NodeJS.Signals) => process.kill(-(child.pid ?? Number.NaN), name);
  const kill = async () => {
    if (running.delete(kill)) signal("SIGKILL");
    await exited;
  };
  running.add(kill);
  for await (const line of createInterface(child.stdout)) {
    const port = /(?:Play at http:\/\/|"http":"(?:http:\/\/)?)127\.0\.0\.1:(\d+)/.exec(line)?.[1];
    child.stdout.resume();
    if (port) return { port, url: `http://127.0.0.1:${port}`, kill, signal };
  }
  return assert.fail(`${command} did not start`);
}

export type Server = Awaited<ReturnType<typeof start>>;

export function startReferee(port = "0"): Promise<Server> {
  const where = ["--http", `127.0.0.1:${port}`, "--grpc", "127.0.0.1:0"];
  return start([
    "python",
    "-m",
    "rummy_referee",
    "serve",
    ...where,
    "--workers=1",
    "--no-request-log",
  ]);
}

export function startTable(referee: Server, settings: Record<string, string> = {}) {
  const usual = {
    PORT: "0",
    BOT_SECONDS: "0",
    TURN_SECONDS: "900",
    MATCHES: join(folder, "matches"),
  };
  return start(["node", "build/server.js"], { ...usual, REFEREE_HTTP: referee.url, ...settings });
}
