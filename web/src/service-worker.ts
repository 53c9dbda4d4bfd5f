/** Answers from the cache. The page fills that, and decides which release is in it: see `offline.ts`. */

import { cacheName } from "./cache-name.ts";

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as { skipWaiting(): void; clients: { claim(): void } };
const folder = new URL(".", location.href).href;

addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", () => worker.clients.claim());
addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  const address = request.url.replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && [folder, `${folder}index.html`].includes(address);
  if (isPage || (address.startsWith(`${folder}files/`) && request.cache !== "no-store")) {
    const kept = caches.match(isPage ? folder : address, { cacheName: cacheName(folder), ignoreVary: true });
    (event as FetchEvent).respondWith(kept.catch(() => undefined).then((found) => found ?? fetch(request)));
  }
});
