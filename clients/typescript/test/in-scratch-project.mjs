// Packs the client, installs it into an empty project as a user would, and runs the tests there.
// It needs the servers that scripts/with_servers.py starts: use `make test`.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const client = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "rummy-referee-typescript-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @type {(cwd: string, command: string, ...args: string[]) => void} */
function run(cwd, command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd, stdio: "inherit" });
  if (status === 0) return;
  console.error(`${command} ${args.join(" ")} failed`, error ?? "");
  process.exit(1);
}

const { name, version, devDependencies } = JSON.parse(
  readFileSync(join(client, "package.json"), "utf8"),
);
const tools = ["@types/node", "esbuild", "playwright-core", "undici"].map(
  (tool) => `${tool}@${devDependencies[tool]}`,
);
const compilerOptions = {
  target: "es2022",
  module: "nodenext",
  types: ["node"],
  strict: true,
  skipLibCheck: true,
};
writeFileSync(join(scratch, "package.json"), JSON.stringify({ private: true, type: "module" }));
writeFileSync(
  join(scratch, "tsconfig.json"),
  JSON.stringify({ compilerOptions, include: ["test"] }),
);
cpSync(join(client, "test"), join(scratch, "test"), { recursive: true });
cpSync(join(client, "examples"), join(scratch, "examples"), { recursive: true });
cpSync(join(client, "../vectors"), join(scratch, "vectors"), { recursive: true });

run(client, "npm", "pack", "--loglevel=error", "--pack-destination", scratch);
const quietly = ["--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
run(scratch, "npm", "install", ...quietly, `./${name}-${version}.tgz`, ...tools);
// Compiled here, so that it is the packaged types that are checked.
const tsc = join(client, "node_modules/.bin/tsc");
run(scratch, tsc);
// They must also hold with no DOM types, and with the libraries' declarations checked.
const nodeOnly =
  "--ignoreConfig --noEmit --strict --checkJs --module nodenext --lib es2023 --types node";
run(scratch, tsc, ...nodeOnly.split(" "), "examples/first-ruling.mjs");
const waiting = "behaviour.test.js";
const tests = readdirSync(join(scratch, "test")).filter(
  (file) => file.endsWith(".test.js") && file !== waiting,
);
// One process for all, which is much quicker than one a file, and one beside it that mostly waits.
writeFileSync(join(scratch, "all.js"), tests.map((file) => `import "./test/${file}";`).join("\n"));
const flags = ["--test", "--test-reporter=spec", "--test-timeout=120000", "--test-concurrency=2"];
run(scratch, process.execPath, ...flags, "all.js", `test/${waiting}`);
