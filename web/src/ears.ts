/** Listening: keeps the microphone open through interruptions, and keeps voicegm's own voice out of it. */

import { effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import { read } from "./downloads.ts";
import { passing } from "./memory.ts";
import { Microphone, whyNot } from "./microphone.ts";
import { headphones, screenReader } from "./preferences.ts";
import { Recogniser } from "./recogniser.ts";
import { core, glance, goodbyes, tell } from "./table.ts";
import { chime, hush, saying } from "./voice.ts";
import { LONGEST_BACKLOG, type Networks, type Signal, type Sound } from "./workers/hearing.ts";

export const listening = signal<"off" | "starting" | "on" | "interrupted">("off");
export const hearingSpeech = signal(false);
/** The wake word by itself, or the talk button, has been heard, and a command is awaited. */
export const called = signal(false);

/** A reply is still on its way through the speaker and the room after it has ended. */
const RINGING_MS = 400;
const READING_MS = 1500;
const RETRY_MS = 2000, CALL_MS = 6000, LAST_SYLLABLE_MS = 250;
/** In frames: 20 seconds. */
const LONGEST_MUTENESS = 625;
/** If its hearing fails twice within this time, starting it again will not help. */
const RELAPSE_MS = 60_000;
const { hear } = core;
const otherTabs = new BroadcastChannel("voicegm listening");

let microphone: Microphone | undefined;
let recogniser: Recogniser | undefined;
let loaded: Promise<void> | undefined, earsMade: typeof loaded;
let turn = 0, brokeAt = -Infinity;
/** What is said while the recogniser loads. */
let early: Sound[] | undefined;
let deafUntil = 0;
let released = false;
let muteFrames = 0;
let retrying: ReturnType<typeof setTimeout> | undefined, calling: typeof retrying, releasing: typeof retrying;

/** Call it from a tap. `game` is whether one is open. */
export async function startListening(game: Promise<boolean>): Promise<void> {
  if (listening.value !== "off") return;
  listening.value = "starting";
  otherTabs.postMessage("stop");
  hush();
  early = [{ kind: "afresh", turn: ++turn }];
  released = false;
  const mine = microphone = new Microphone();
  try {
    await mine.open(take, interrupted);
  } catch (error) {
    return mine === microphone ? stopListening(whyNot(error)) : undefined;
  }
  if (await game) await beginHearing();
  else stopListening();
}

async function beginHearing(): Promise<void> {
  try {
    await Promise.all([loaded ??= load(), earsMade ??= makeEars()]);
  } catch (error) {
    console.error(error);
    return stopListening("I can't start the recogniser. Close some other apps, and try again. You can still type.");
  }
  if (!early || listening.peek() === "off") return;
  hear(...early);
  early = undefined;
  if (listening.peek() === "starting") listening.value = "on";
  awaitScreenReader();
  if (glance.value?.settings.sounds) chime("listening");
}

export function stopListening(why?: string): void {
  closeMicrophone();
  early = undefined;
  listening.value = "off";
  if (why) tell(why);
}

/** With `held`, call `releaseTalk` after it. */
export function pressTalk(held = false): void {
  clearTimeout(releasing);
  hush();
  deafUntil = 0;
  released = false;
  send({ kind: "key" });
  send({ kind: "held", down: held });
}

/** After a tap it listens for one command. After a hold the command is over, and nothing more is heard. */
export function releaseTalk(tapped: boolean): void {
  if (tapped) return send({ kind: "held", down: false });
  releasing = setTimeout(() => {
    released = true;
    called.value = false;
    send({ kind: "end" });
    send({ kind: "held", down: false });
  }, LAST_SYLLABLE_MS);
}

/** A screen reader is about to read out whatever has the focus. */
export function awaitScreenReader(): void {
  if (screenReader.value) deafUntil = Date.now() + READING_MS;
}

async function load(): Promise<void> {
  const mine = recogniser = new Recogniser();
  try {
    await mine.load();
  } catch (error) {
    mine.end();
    if (mine === recogniser) loaded = undefined;
    throw error;
  }
}

/** They outlast any one recogniser. */
async function makeEars(): Promise<void> {
  const networks: Networks = {
    speech: (...values) => recogniser!.speech(...values),
    phones: (...values) => recogniser!.phones(...values),
    dictate: (...values) => recogniser!.dictate(...values),
  };
  try {
    await core.prepareEars(await read("words"), proxy(networks), proxy(follow), proxy(() => Promise.resolve(turn)));
  } catch (error) {
    earsMade = undefined;
    throw error;
  }
}

function recover(): void {
  if (early) return; // The frames that were on their way fail too.
  recogniser?.end();
  loaded = undefined;
  if (listening.value === "off") return;
  if (Date.now() - brokeAt < RELAPSE_MS) {
    return stopListening("Something went wrong in my hearing. Start listening again, or type.");
  }
  brokeAt = Date.now();
  early = [{ kind: "afresh", turn: ++turn }];
  hearingSpeech.value = called.value = false;
  if (listening.value === "on") listening.value = "starting";
  tell("My hearing stopped, so I am starting it again. Say that once more.");
  beginHearing();
}

function take(samples: Float32Array): void {
  if (listening.value === "interrupted") {
    listening.value = early ? "starting" : "on";
    tell("I'm listening again.");
  }
  noteMuteness(passing(samples));
  const ownVoice = !headphones.value && (saying.value || Date.now() < deafUntil);
  const shut = released && glance.value?.settings.listen === "push";
  send(ownVoice || shut ? { kind: "silence", length: samples.length } : { kind: "frame", samples });
}

/** Android gives exact zeros during a call, and so does a muted headset. A noise gate does too, but not for as long. */
function noteMuteness(samples: Float32Array): void {
  const sounded = samples.some(Boolean);
  if (sounded && muteFrames > LONGEST_MUTENESS) tell("I can hear again.");
  muteFrames = sounded ? 0 : muteFrames + 1;
  if (muteFrames === LONGEST_MUTENESS + 1) tell("The microphone gives only silence. I'll say when I can hear again.");
}

function send(sound: Sound): void {
  if (!early) hear(sound);
  else if (early.push(sound) > LONGEST_BACKLOG / 2) early.splice(1, 1);
}

function interrupted(needsATap = false): void {
  if (needsATap && !document.hidden) return stopListening("To go on, tap Start listening.");
  closeMicrophone();
  if (listening.value !== "interrupted") {
    listening.value = "interrupted";
    tell("I've lost the microphone. I'll say when I have it back.");
  }
  retrying = setTimeout(reopen, RETRY_MS);
}

/** A phone gives the microphone only to the page in front. */
async function reopen(): Promise<void> {
  if (document.hidden) return interrupted();
  const mine = microphone = new Microphone();
  try {
    await mine.open(take, interrupted);
  } catch (error) {
    if (mine !== microphone) return;
    if ((error as Error)?.name === "NotAllowedError") stopListening(whyNot(error));
    else interrupted();
  }
}

/** Half a command, cut off by a call, must not be acted on. */
function closeMicrophone(): void {
  clearTimeout(retrying);
  microphone?.close();
  microphone = undefined;
  muteFrames = 0;
  hearingSpeech.value = called.value = false;
  const afresh = { kind: "afresh", turn: ++turn } as const;
  if (early) early = [afresh];
  else hear(afresh);
}

function follow(signal: Signal): void {
  switch (signal) {
    case "hearing":
    case "idle":
      hearingSpeech.value = signal === "hearing" && listening.value === "on";
      break;
    case "hush":
      return hush();
    case "chime":
      if (listening.value === "off") break;
      if (glance.value?.settings.sounds) chime("listening");
      called.value = true;
      clearTimeout(calling);
      calling = setTimeout(() => called.value = false, CALL_MS);
      break;
    case "behind":
      return tell("I fell behind, and missed some of that.");
    case "broken":
      return recover();
  }
}

effect(() => {
  if (!saying.value) deafUntil = Date.now() + RINGING_MS + 1000 * (glance.peek()?.settings.lead_in ?? 0);
  if (listening.peek() !== "off") send({ kind: "speaking", text: saying.value });
});
effect(() => void (goodbyes.value && stopListening()));
effect(() => void (glance.value === null && listening.peek() === "on" && stopListening()));
addEventListener("voicegm:record", () => called.value = false);
navigator.mediaDevices?.addEventListener("devicechange", () => {
  if (!headphones.value) return;
  headphones.value = false;
  tell("The sound devices have changed, so I no longer take it that you wear headphones.");
});
otherTabs.onmessage = () =>
  listening.value !== "off" && stopListening("Another tab is listening now, so I have stopped.");
