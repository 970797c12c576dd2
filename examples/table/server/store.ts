// Compare-and-swap storage in a folder: each version of a match is a file that is written once.
// In SQL, this is an INSERT into a table whose primary key is (id, version).

import { randomUUID } from "node:crypto";
import { link, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

export class Store<Value> {
  constructor(private readonly folder: string) {}

  async get(id: string, version: number): Promise<Value | undefined> {
    const text = await unless("ENOENT", readFile(join(this.folder, id, `${version}.json`), "utf8"));
    return text === undefined ? undefined : JSON.parse(text);
  }

  async latest(id: string): Promise<Value | undefined> {
    const versions = await unless("ENOENT", readdir(join(this.folder, id)));
    return versions && this.get(id, versions.length - 1);
  }

  /** False if somebody else stored this version first. */
  async swap(id: string, version: number, value: Value): Promise<boolean> {
    await mkdir(join(this.folder, id), { recursive: true, mode: 0o700 });
    const draft = join(this.folder, `${randomUUID()}.draft`);
    try {
      await writeFile(draft, JSON.stringify(value), { flush: true, mode: 0o600 });
      // A link appears whole or not at all, and never replaces a file.
      const linked = link(draft, join(this.folder, id, `${version}.json`)).then(() => true);
      return (await unless("EEXIST", linked)) ?? false;
    } finally {
      await rm(draft, { force: true });
    }
  }
}

function unless<T>(code: string, attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error) => (error.code === code ? undefined : Promise.reject(error)));
}
