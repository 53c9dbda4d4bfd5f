/** Fetches files once, checks them, and keeps them in the cache. */

import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { cacheName } from "./cache-name.ts";
import { type File, type PackName, release } from "./release.ts";
import { once } from "./threads.ts";
import type { Unpack } from "./workers/unpacker.ts";

export const folder = new URL(".", document.baseURI).href;
/** There is none without HTTPS, nor in some private windows. */
export const cache: Promise<Cache | undefined> = Promise.resolve(globalThis.caches?.open(cacheName(folder)))
  .catch(() => undefined);
/** The addresses of those that are on the device. */
export const fetched = signal<ReadonlySet<string>>(new Set());
export const waitingForNetwork = signal(false);

const AT_A_TIME = 3;
const PAUSE_MS = 3000;
/** A stalled connection can hang for many minutes. This lets a part through at 20 kB a second. */
const PATIENCE_MS = 100_000;
const underWay = new Map<string, Promise<Obtained>>();

interface Obtained {
  bytes: Blob;
  /** Why it could not be stored. */
  unkept?: unknown;
}

/** Rejects if the network or the disk fails. What has been stored by then stays. */
export async function store(files: File[]): Promise<void> {
  const kept = await cache;
  const had = new Set((await kept?.keys())?.map((request) => request.url.slice(folder.length)));
  fetched.value = new Set([...fetched.value, ...had]);
  const left = files.filter((file) => !had.has(file.url));
  const work = async () => {
    for (let file; (file = left.shift());) {
      const { unkept } = await obtain(file);
      if (unkept) throw unkept;
      fetched.value = new Set([...fetched.value, file.url]);
    }
  };
  const results = await Promise.allSettled(Array.from({ length: AT_A_TIME }, work));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** It waits for the network if need be, and works with a full disk. */
export async function read(name: PackName): Promise<Uint8Array<ArrayBuffer>> {
  const packed = await have(name);
  for (;; await pause()) {
    try {
      return await once("unpacker", (unpack: Remote<Unpack>) => unpack(packed));
    } catch (error) {
      if (!(error instanceof Event)) throw error; // An event means that its script did not come.
    }
  }
}

export async function have(name: PackName): Promise<Blob> {
  return new Blob(await Promise.all(release.packs[name].map(part)));
}

/** Ends early if the network comes back. */
export function pause(): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, PAUSE_MS);
  });
}

async function part(file: File): Promise<Blob> {
  for (;; await pause()) {
    try {
      return (await obtain(file)).bytes;
    } catch {
      waitingForNetwork.value = true;
    }
  }
}

function obtain(file: File): Promise<Obtained> {
  if (!underWay.has(file.url)) underWay.set(file.url, findOrFetch(file).finally(() => underWay.delete(file.url)));
  return underWay.get(file.url)!;
}

async function findOrFetch(file: File): Promise<Obtained> {
  const kept = await cache, found = await kept?.match(file.url);
  if (found) return { bytes: await found.blob() };
  // The checksum also keeps out a hotel's sign-in page.
  const options = { integrity: file.integrity, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const bytes = await (await fetch(file.url, options)).blob();
  waitingForNetwork.value = false;
  // Without the host's headers, which may tell of an encoding or a redirect that no longer holds.
  return { bytes, unkept: await kept?.put(file.url, new Response(bytes)).catch((error) => error) };
}
