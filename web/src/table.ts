/** The game as the page knows it, and the way to ask Python for a change. */

import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { pythonFiles } from "./baked.ts";
import type { Calls, Change, GameRecord, Glance } from "./shapes.ts";
import { Thread } from "./threads.ts";
import { chime, hush, speak } from "./voice.ts";
import type { Core } from "./workers/core.ts";

export interface Reply {
  /** Tells two of the same words apart. */
  id: number;
  heard?: string;
  say: string;
  status?: GameRecord["status"];
  dice: GameRecord["dice"];
}

const REPLIES_KEPT = 30;

/** Undefined until Python has started, and null while no game is open. */
export const glance = signal<Glance | null | undefined>(undefined);
/** The latest first. */
export const replies = signal<Reply[]>([]);
export const notice = signal<{ id: number; text: string; lasting: boolean } | undefined>(undefined);
/** Counts up whenever a game, a setting or a file may have changed. */
export const changes = signal(0);
export const goodbyes = signal(0);

const thread = new Thread<Core>("core");
export const core = thread.api;
let started: Promise<void>;
let count = 0;

class Trouble extends Error {}

export function start(seed: string): Promise<void> {
  const starting = pythonFiles().then((files) => core.start(files, seed, proxy(take)));
  return started = thread.watched(starting);
}

/** Undefined if it could not be done, and then the player has been told why. */
export function ask<Name extends keyof Calls>(
  name: Name,
  ...values: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]> | undefined> {
  return answered(() => core.call(name, values));
}

export function takeIn(files: File[]): Promise<string | undefined> {
  return answered(() => core.takeIn(files));
}

/** What the page has to say for itself. Unless it is `lasting`, the next reply clears it. */
export function tell(text: string, lasting = false): void {
  notice.value = { id: ++count, text, lasting };
  speak(text, text, glance.value?.settings, "after");
}

async function answered<Result>(call: () => Promise<string>): Promise<Result | undefined> {
  try {
    await started;
    const answer = JSON.parse(await call());
    if (answer.trouble) throw new Trouble(answer.trouble);
    return answer.result;
  } catch (error) {
    if (!(error instanceof Trouble)) console.error(error);
    tell(error instanceof Trouble ? error.message : "Something went wrong in me. Close voicegm, and open it again.");
  }
}

function take(json: string): void {
  const { events, glance: now, news, goodbye }: Change = JSON.parse(json);
  const before = glance.value, says = events.filter((event) => event.kind === "Say");
  const record = events.find((event) => event.kind === "Record")?.record;
  const say = says.map(({ text }) => text).join(" ");
  batch(() => {
    if (now?.game !== before?.game) replies.value = now?.lastStep ? [{ id: ++count, ...now.lastStep, dice: [] }] : [];
    glance.value = now;
    changes.value += 1;
    if (record && now && !notice.value?.lasting) notice.value = undefined;
    if (say) {
      const dice = record && !givesAwayHitPoints(before, now) ? record.dice : [];
      const reply = { id: ++count, heard: record?.heard, say, status: record?.status, dice };
      replies.value = [reply, ...replies.value].slice(0, REPLIES_KEPT);
    }
    if (goodbye) goodbyes.value += 1;
  });
  if (say) {
    hush();
    for (const event of events) if (event.kind === "Chime") chime(event.name);
    // "My voice is off" is the old voice's last word.
    const settings = now?.settings.voice === "none" && before ? before.settings : now?.settings;
    speak(say, says.map(({ pronounced }) => pronounced).join(" "), settings);
  }
  if (news) tell(news, true);
  if (record) dispatchEvent(new CustomEvent("voicegm:record", { detail: record }));
}

/** A monster's hit points may be rolled as it arrives. */
function givesAwayHitPoints(before?: Glance | null, now?: Glance | null): boolean {
  const known = new Set(before?.creatures.map(({ key }) => key));
  return Boolean(now?.creatures.some(({ key, looks }) => looks && !known.has(key)));
}
