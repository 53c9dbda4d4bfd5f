/** Opening a game, and giving it lines. */

import { signal } from "@preact/signals";
import { hasPlayed } from "./preferences.ts";
import { release } from "./release.ts";
import { ask, glance, start, tell } from "./table.ts";

const address = new URL(location.href);
const [rules, seed] = [address.searchParams.get("rules"), address.searchParams.get("seed")];

/** Of the game that the first line, or the first listening, will begin. */
export const chosenRules = signal(release.rulesets[0].name);
export const expectsAGame = hasPlayed.value || rules !== null || seed !== null;
export const keptForGood = signal<boolean | undefined>(undefined);

let opened: Promise<unknown>;

export function begin(): Promise<unknown> {
  const usable = seed === null || /^[-+]?\d{1,100}$/.test(seed.trim());
  if (!usable) tell("The seed must be a whole number, so I am rolling at random.");
  start(usable ? seed?.trim() ?? "" : "");
  return opened = resume();
}

/** False if none could be made. */
export function openGame(): Promise<boolean> {
  const opening = opened.then(async () => {
    if (!glance.value) await ask("new_game", chosenRules.value);
    return Boolean(glance.value);
  });
  return opened = opening;
}

export async function play(line: string): Promise<void> {
  await openGame();
  await ask("hear", line);
  if (keptForGood.value === undefined) {
    keptForGood.value = false;
    askToBeKept();
  }
}

export async function askToBeKept(): Promise<void> {
  keptForGood.value = await navigator.storage?.persist?.().catch(() => false) ?? false;
}

async function resume(): Promise<void> {
  if (await ask("resume", rules || null) === undefined && rules) await ask("resume", null);
  else if (!glance.value && (rules !== null || seed !== null)) await ask("new_game", chosenRules.value);
  // Or a reload, after a change to other rules, would begin a new game.
  const now = new URL(location.href);
  now.searchParams.delete("rules");
  history.replaceState(null, "", now);
}
