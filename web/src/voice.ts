/** Speaks with a voice on the device, or else leaves the reply to a screen reader. Never both. */

import { signal } from "@preact/signals";
import { screenReader, voiceName } from "./preferences.ts";
import { release } from "./release.ts";
import type { Settings } from "./shapes.ts";

/** The others send the words away to be spoken. */
export const voices = signal<SpeechSynthesisVoice[]>([]);
export const voicesFailed = signal(false);
/** What is being said just now, by either voice. */
export const saying = signal("");

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const LETTERS_A_SECOND = 15;
const LOOK_MS = 100, SLOWEST_START_MS = 1500;
const CHIME_LEVEL = 0.3, FADE_SECONDS = 0.01;

const failed = new Set<string>();
let watching: ReturnType<typeof setInterval> | undefined;
let dueAt = 0;
/** Held, since Chrome sends no events for one that has been collected. */
let latest: SpeechSynthesisUtterance | undefined;
/** News that came before the first tap, when a phone would not say it. */
let owed = "";
let unlocked = false;
let speaker: AudioContext | undefined;

function findVoices(): void {
  const found = synthesis?.getVoices().filter((voice) => voice.localService && /^en\b|^en_/i.test(voice.lang)) ?? [];
  const merit = (voice: SpeechSynthesisVoice) => 2 * +voice.default + +(voice.lang === navigator.language);
  voices.value = found.filter(({ name }) => !failed.has(name)).sort((one, other) => merit(other) - merit(one));
}
findVoices();
synthesis?.addEventListener?.("voiceschanged", findVoices);

export function speaksItself(settings?: Settings): boolean {
  return !screenReader.value && settings?.voice !== "none" && voices.value.length > 0;
}

export function speak(text: string, pronounced: string, settings?: Settings, when: "now" | "after" = "now"): void {
  if (when === "now") hush();
  if (when === "now" && navigator.userActivation?.hasBeenActive === false && owed) return;
  if (when === "after" && navigator.userActivation?.hasBeenActive === false) return void (owed = pronounced);
  const speed = settings?.speed ?? 1,
    lasts = 1000 * (owed + text).length / LETTERS_A_SECOND / speed,
    begun = Date.now();
  if (speaksItself(settings)) {
    const utterance = latest = new SpeechSynthesisUtterance(`${owed} ${pronounced}`.trim());
    const voice = voices.value.find(({ name }) => name === voiceName.value) ?? voices.value[0]!;
    Object.assign(utterance, { voice, lang: voice.lang, rate: speed, volume: Math.min(1, settings?.volume ?? 1) });
    utterance.onend = () => utterance === latest && fallSilent();
    utterance.onerror = ({ error }) => {
      if (utterance !== latest) return;
      fallSilent();
      if (!["interrupted", "canceled", "not-allowed"].includes(error)) {
        // Android lists voices that it has not downloaded.
        failed.add(voice.name);
        findVoices();
        voicesFailed.value = !voices.value.length;
        speak(text, pronounced, settings);
      }
    };
    // Safari may never tell of the end, and may go on claiming to speak.
    const idle = () => Date.now() - begun > SLOWEST_START_MS && !synthesis!.speaking && !synthesis!.pending;
    watch(text, 2 * lasts + SLOWEST_START_MS, idle);
    synthesis!.speak(utterance);
  } else if (screenReader.value) {
    watch(text, lasts, () => false);
  }
  owed = "";
}

export function hush(): void {
  const wasSpeaking = latest;
  fallSilent();
  if (wasSpeaking) synthesis?.cancel();
}

/** Call it from a tap: until one, phones allow no sound. */
export function unlockSound(): void {
  if (!unlocked && speaksItself()) {
    unlocked = true;
    synthesis!.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voices.value[0], volume: 0 }));
  }
  (speaker ??= new AudioContext()).resume().catch(() => {});
}

export function chime(name: string): void {
  if (speaker?.state !== "running") return;
  let at = speaker.currentTime;
  for (const [frequency, seconds] of release.chimes[name] ?? []) {
    const note = new OscillatorNode(speaker, { frequency }), level = new GainNode(speaker, { gain: 0 });
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(CHIME_LEVEL, at + FADE_SECONDS)
      .setValueAtTime(CHIME_LEVEL, at + seconds - FADE_SECONDS).linearRampToValueAtTime(0, at + seconds);
    note.connect(level).connect(speaker.destination);
    note.start(at);
    note.stop(at += seconds);
  }
}

function watch(text: string, longest: number, hasEnded: () => boolean): void {
  clearInterval(watching);
  dueAt = Math.max(dueAt, Date.now()) + longest;
  saying.value = `${saying.value} ${text}`.trim();
  // Cancelled when it is overdue, so that it cannot go on speaking into an open microphone.
  watching = setInterval(() => (hasEnded() || Date.now() > dueAt) && hush(), LOOK_MS);
}

function fallSilent(): void {
  clearInterval(watching);
  latest = undefined;
  dueAt = 0;
  saying.value = "";
}
