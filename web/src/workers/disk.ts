/**
 * Keeps Python's home folder in IndexedDB: `Disk` in `voicegm/web/worker/table.py`.
 *
 * Only the blocks that have changed are written, all in one transaction. That also counts up a generation, and is
 * given up if another tab has counted first. docs/web.md describes the format.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PyodideAPI } from "pyodide";
import { HOME, writeFile } from "./python.ts";

interface Schema extends DBSchema {
  files: { key: string; value: { path: string; size: number; changed: number } };
  blocks: { key: [path: string, offset: number]; value: Uint8Array };
  generation: { key: "now"; value: number };
}

interface File {
  bytes: Uint8Array;
  changed: number;
}

const STORES = ["files", "blocks", "generation"] as const;
const BLOCK = 16384;
/** Browsers blur the clock, so a file that changed this lately may change again at the same stated time. */
const BLUR_MS = 1000;

class Overtaken extends Error {}

export class Disk {
  #kept = new Map<string, File>();
  #generation = 0;
  #lookedAt = 0;
  #database?: Promise<IDBPDatabase<Schema>>;

  constructor(private readonly FS: PyodideAPI["FS"]) {
    FS.mkdirTree(HOME);
  }

  async refresh(): Promise<boolean> {
    // Safari drops the connection while an app is in the background.
    const begin = async () => (await this.#connected()).transaction(STORES);
    const reading = await begin().catch(() => (this.#disconnect(), begin()));
    const generation = await reading.objectStore("generation").get("now") ?? 0;
    if (generation === this.#generation) return false;
    const kept = new Map<string, File>();
    for (const { path, size, changed } of await reading.objectStore("files").getAll()) {
      const bytes = new Uint8Array(size), blocks = await reading.objectStore("blocks").getAll(blocksOf(path));
      blocks.forEach((block, at) => bytes.set(block, at * BLOCK));
      kept.set(path, { bytes, changed });
    }
    this.#kept = kept;
    this.#generation = generation;
    this.#putBack();
    return true;
  }

  async keep(): Promise<string> {
    const lookedAt = Date.now(), now = this.#look();
    const paths = [...new Set([...now.keys(), ...this.#kept.keys()])];
    const changed = paths.filter((path) => now.get(path) !== this.#kept.get(path));
    try {
      if (changed.length) await this.#write(changed, now);
    } catch (error) {
      this.#putBack();
      this.#disconnect();
      if (error instanceof Overtaken) return "another tab has just changed the games";
      return (error as Error)?.name === "QuotaExceededError" ? "the storage is full" : "the storage is full or failing";
    }
    this.#kept = now;
    this.#lookedAt = lookedAt;
    return "";
  }

  async #write(paths: string[], now: Map<string, File>): Promise<void> {
    const writing = (await this.#connected()).transaction(STORES, "readwrite", { durability: "strict" });
    const [files, blocks] = [writing.objectStore("files"), writing.objectStore("blocks")];
    // A failed request fails the whole transaction, and that is where it is noticed.
    const send = (request: Promise<unknown>) => void request.catch(() => {});
    send(writing.done);
    if ((await writing.objectStore("generation").get("now") ?? 0) !== this.#generation) throw new Overtaken();
    try {
      send(writing.objectStore("generation").put(this.#generation + 1, "now"));
      for (const path of paths) {
        const file = now.get(path), old = this.#kept.get(path)?.bytes, size = file?.bytes.length ?? 0;
        send(file ? files.put({ path, size, changed: file.changed }) : files.delete(path));
        if (old && old.length > size) send(blocks.delete(blocksOf(path, size)));
        for (let at = 0; at < size; at += BLOCK) {
          const block = file!.bytes.subarray(at, at + BLOCK);
          if (!old || !same(block, old.subarray(at, at + BLOCK))) send(blocks.put(block.slice(), [path, at]));
        }
      }
    } catch (error) {
      writing.abort(); // Or the blocks so far would be committed.
      throw error;
    }
    await writing.done;
    this.#generation += 1;
  }

  /** A file that has not changed is the same object as before. */
  #look(): Map<string, File> {
    return new Map(
      this.#paths().map((path) => {
        const kept = this.#kept.get(path), changed = Number(this.FS.stat(HOME + path).mtime);
        if (kept?.changed === changed && changed < this.#lookedAt - BLUR_MS) return [path, kept];
        const bytes = this.FS.readFile(HOME + path);
        return [path, kept?.changed === changed && same(bytes, kept.bytes) ? kept : { bytes, changed }];
      }),
    );
  }

  #putBack(): void {
    for (const path of this.#paths()) this.FS.unlink(HOME + path);
    for (const [path, { bytes, changed }] of this.#kept) {
      writeFile(this.FS, HOME + path, bytes.slice());
      this.FS.utime(HOME + path, changed, changed);
    }
  }

  #paths(folder = ""): string[] {
    const names: string[] = this.FS.readdir(HOME + folder);
    return names.filter((name) => !/^\.\.?$/.test(name)).map((name) => `${folder}/${name}`)
      .flatMap((path) => this.FS.isDir(this.FS.stat(HOME + path).mode) ? this.#paths(path) : [path]);
  }

  #connected(): Promise<IDBPDatabase<Schema>> {
    return this.#database ??= openDB<Schema>("voicegm", 1, {
      upgrade(database) {
        database.createObjectStore("files", { keyPath: "path" });
        database.createObjectStore("blocks");
        database.createObjectStore("generation");
      },
      blocking: () => this.#disconnect(),
    });
  }

  #disconnect(): void {
    this.#database?.then((database) => database.close(), () => {});
    this.#database = undefined;
  }
}

function blocksOf(path: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([path, from], [path, Infinity]);
}

function same(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && (!one.length || indexedDB.cmp(one, other) === 0);
}
