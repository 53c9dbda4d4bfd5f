/** Python starts several times as fast once it has been compiled, which only the device can do. */

import { type Remote, transfer } from "comlink";
import { cache, folder, read } from "./downloads.ts";
import { release } from "./release.ts";
import { once } from "./threads.ts";
import type { Baker } from "./workers/baker.ts";
import type { PythonFiles } from "./workers/python.ts";

export const PARTS = ["glue", "python", "library", "packages"] as const;
export const bakedUrls = PARTS.map((part) => `${folder}baked/${release.version}/${part}`);

/** To be handed to a worker. */
export async function pythonFiles(): Promise<PythonFiles> {
  const found = await baked() ?? await Promise.all(PARTS.map(read));
  const files = Object.fromEntries(PARTS.map((part, at) => [part, found[at]])) as PythonFiles;
  return transfer(files, found.map(({ buffer }) => buffer));
}

export async function bake(kept: Cache): Promise<void> {
  const made = await once("baker", async (baker: Remote<Baker>) => baker.bake(await pythonFiles()));
  for (const [at, part] of PARTS.entries()) await kept.put(bakedUrls[at]!, new Response(made[part]));
}

async function baked(): Promise<Uint8Array<ArrayBuffer>[] | undefined> {
  const kept = await cache;
  const found = await Promise.all(bakedUrls.map((url) => kept?.match(url)));
  if (!found.every(Boolean)) return undefined;
  return Promise.all(found.map(async (response) => new Uint8Array(await response!.arrayBuffer())));
}
