/** What belongs to this device, and is needed before Python has started. The game's settings are Python's. */

import { effect, type Signal, signal } from "@preact/signals";

function remembered<Value>(name: string, usual: Value): Signal<Value> {
  const key = `voicegm ${name}`, value = signal(usual);
  // Storage may be barred or full, and then a preference lasts as long as the page does.
  try {
    value.value = JSON.parse(localStorage.getItem(key) ?? "");
  } catch { /* None yet. */ }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch { /* See above. */ }
  });
  return value;
}

/** A page cannot tell whether there is one. */
export const screenReader = remembered("screen reader", false);
export const headphones = remembered("headphones", false);
export const voiceName = remembered("voice", "");
export const theme = remembered<"auto" | "light" | "dark">("theme", "auto");
export const hasPlayed = remembered("has played", false);
