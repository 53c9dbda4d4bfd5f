/** Keeps the screen on, since a phone takes the microphone away when it goes off. */

import { effect, signal } from "@preact/signals";
import { listening } from "./ears.ts";

export const inPocket = signal(false);
export const mayDoze = signal(false);

let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

/** The browser lets go of the lock whenever the page is hidden. */
function follow(): void {
  const wanted = listening.value !== "off" || inPocket.value;
  lock = lock.then(async (held) => {
    if (!wanted) return void await held?.release();
    if (document.hidden || (held && !held.released)) return held;
    const taken = await navigator.wakeLock?.request("screen").catch(() => undefined);
    mayDoze.value = !taken;
    return taken;
  });
}

export function keepAwake(): void {
  effect(follow);
  document.addEventListener("visibilitychange", follow);
}
