/**
 * Stores the whole app on the device, and fetches updates.
 *
 * Files are named by their content, and the page names its files. So a release is taken up in one step, by storing
 * its page once its files are there. It is first used at the next launch, and a game under way never notices.
 */

import { computed, signal } from "@preact/signals";
import { bake, bakedUrls, PARTS, snapshotUrl } from "./baked.ts";
import { cache, fetched, folder, pause, store, waitingForNetwork } from "./downloads.ts";
import { type File, type Release, release, releaseIn } from "./release.ts";

export const stage = signal<"looking" | "fetching" | "baking" | "ready" | "full" | "impossible">("looking");
export const updateIsReady = signal(false);
export const percent = computed(() => {
  const all = filesOf(release);
  return Math.floor(100 * size(all.filter((file) => fetched.value.has(file.url))) / size(all));
});

const TAB_LOCK = `voicegm tab ${folder} `;

/** `started` is when typed play works, which comes first. */
export async function goOffline(started: Promise<unknown>): Promise<void> {
  const kept = await cache;
  if (!kept || !navigator.serviceWorker) return void (stage.value = "impossible");
  navigator.locks.request(TAB_LOCK + release.version, { mode: "shared" }, () => new Promise(() => {}));
  while (stage.value !== "ready") {
    try {
      await storeThisRelease(kept, started);
    } catch (error) {
      if (error instanceof DOMException && error.name === "SecurityError") return void (stage.value = "impossible");
      if (error instanceof DOMException && error.name === "QuotaExceededError") return void (stage.value = "full");
      stage.value = "fetching";
      waitingForNetwork.value = true;
      // The host may by now have only a later release.
      await takeUpdate(kept).catch(() => {});
      await pause();
    }
  }
  await takeUpdate(kept).then(() => tidy(kept)).catch(() => {});
}

async function storeThisRelease(kept: Cache, started: Promise<unknown>): Promise<void> {
  if (!await kept.match(bakedUrls.at(-1)!)) stage.value = "fetching";
  await store([...PARTS.flatMap((part) => release.packs[part]), ...release.shell]);
  if (!await navigator.serviceWorker.getRegistration().then((found) => found?.scope === folder && found.active)) {
    await navigator.serviceWorker.register("service-worker.js");
  }
  // Already, so that typed play works offline and an interrupted download goes on by itself.
  if (!await kept.match(folder)) await takeUpdate(kept);
  await store(filesOf(release));
  waitingForNetwork.value = false;
  if (!await kept.match(snapshotUrl)) {
    stage.value = "baking";
    await started;
    await bake(kept).catch(console.error); // It then starts slowly, but it starts.
  }
  await navigator.serviceWorker.ready;
  stage.value = "ready";
}

async function takeUpdate(kept: Cache): Promise<void> {
  const text = await (await fetch("index.html", { cache: "no-store" })).text();
  const latest = releaseIn(parsed(text));
  const isNew = latest.version !== release.version;
  if (isNew) await store(filesOf(latest));
  await kept.put(folder, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  updateIsReady.value = isNew;
}

/** Earlier releases' files go once no tab is using them. */
async function tidy(kept: Cache): Promise<void> {
  const tabs = (await navigator.locks.query()).held?.filter(({ name }) => name?.startsWith(TAB_LOCK)) ?? [];
  if (updateIsReady.value || tabs.length > 1) return;
  const wanted = new Set([folder, ...bakedUrls, snapshotUrl, ...filesOf(release).map((file) => folder + file.url)]);
  for (const request of await kept.keys()) if (!wanted.has(request.url)) await kept.delete(request);
}

function parsed(text: string): Document {
  return new DOMParser().parseFromString(text, "text/html");
}

function filesOf({ shell, packs }: Release): File[] {
  return [...shell, ...Object.values(packs).flat()];
}

function size(files: File[]): number {
  return files.reduce((sum, file) => sum + file.size, 0);
}
