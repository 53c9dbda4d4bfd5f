/** Python starts many times as fast once it has been compiled and its imports done, which only the device can do. */

import { type Remote, transfer } from "comlink";
import { cache, folder, read } from "./downloads.ts";
import { release } from "./release.ts";
import { once } from "./threads.ts";
import type { Baker } from "./workers/baker.ts";
import type { PythonFiles } from "./workers/python.ts";

export const PARTS = ["glue", "python", "library", "packages"] as const;
export const bakedUrls = PARTS.map((part) => `${folder}baked/${release.version}/${part}`);
/** A snapshot holds what Pyodide found the browser able to do, so it is made again for each version of that. */
export const snapshotUrl = `${folder}baked/${release.version}/snapshot-${encodeURIComponent(navigator.userAgent)}`;

/** To be handed to a worker. */
export async function pythonFiles(): Promise<PythonFiles> {
  const found = await stored([...bakedUrls, snapshotUrl]) ?? await stored(bakedUrls) ??
    await Promise.all(PARTS.map(read));
  const files = Object.fromEntries([...PARTS, "snapshot"].map((part, at) => [part, found[at]])) as PythonFiles;
  return transfer(files, found.map(({ buffer }) => buffer));
}

/** One tab at a time, since a snapshot suits only the very files that it was made from. */
export async function bake(kept: Cache): Promise<void> {
  await navigator.locks.request(snapshotUrl, async () => await kept.match(snapshotUrl) ?? bakeTheRest(kept));
}

async function bakeTheRest(kept: Cache): Promise<void> {
  if (!await kept.match(bakedUrls.at(-1)!)) {
    const made = await once("baker", async (baker: Remote<Baker>) => baker.bake(await pythonFiles()));
    for (const [at, part] of PARTS.entries()) await kept.put(bakedUrls[at]!, new Response(made[part]));
  }
  // If none can be made, an empty one is kept, or every launch would try again beside the game.
  await kept.put(snapshotUrl, new Response(await snapshot().catch((error) => (console.error(error), ""))));
}

/** Pyodide's snapshots are experimental, so a line is played from it first. In two workers, to halve the peak. */
async function snapshot(): Promise<Blob> {
  const made = await once("baker", async (baker: Remote<Baker>) => baker.snapshot(await pythonFiles()));
  await once("baker", async (baker: Remote<Baker>) => baker.tryOut(await pythonFiles(), made));
  return made;
}

async function stored(urls: string[]): Promise<Uint8Array<ArrayBuffer>[] | undefined> {
  const kept = await cache;
  const found = await Promise.all(urls.map((url) => kept?.match(url)));
  if (!found.every(Boolean)) return undefined;
  return Promise.all(found.map(async (response) => new Uint8Array(await response!.arrayBuffer())));
}
