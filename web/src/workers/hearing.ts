/** Hands sound to Python's ears in order, however long each piece takes them. */

import type { PyProxy } from "pyodide/ffi";
import { handedOn, passing } from "../memory.ts";

export type Sound =
  | { kind: "frame"; samples: Float32Array }
  | { kind: "silence"; length: number }
  | { kind: "speaking"; text: string }
  | { kind: "held"; down: boolean }
  | { kind: "key" | "end" }
  /** `turn` counts the times that the page has stopped listening. */
  | { kind: "afresh"; turn?: number };

export type Signal = "chime" | "hush" | "hearing" | "idle" | "behind" | "broken";

export interface Networks {
  speech(frames: Float32Array, gain: number): Promise<number>;
  phones(clip: Float32Array): Promise<Float32Array>;
  dictate(clip: Float32Array, begun: number[], end: number, mostSteps: number): Promise<Int32Array>;
}

/** `voicegm/web/worker/ears.py`. */
interface Ears {
  admit(samples: Float32Array, detect: (frames: PyProxy, gain: number) => void): void;
  feed(chance: number): Work;
  feed_silence(length: number): Work;
  speaking(text: string): Work;
  press_key(): Work;
  hold_key(down: boolean): Work;
  finish(): Work;
  begin_afresh(): Work;
}

type Work = PromiseLike<void> | undefined;

/** In frames: 20 seconds. A command that old is no longer wanted. */
export const LONGEST_BACKLOG = 625;

export class Hearing {
  /** Of the sound that is being dealt with. */
  turn = 0;
  #waiting: Sound[] = [];
  #working?: Promise<void>;

  constructor(
    private readonly ears: Ears,
    private readonly speech: Networks["speech"],
    private readonly signal: (signal: Signal) => void,
  ) {}

  add(sounds: Sound[]): Promise<void> {
    if (this.#waiting.length > LONGEST_BACKLOG) {
      this.#waiting = [this.#waiting.findLast(({ kind }) => kind === "afresh") ?? { kind: "afresh" }];
      this.signal("behind");
    }
    if (sounds[0]?.kind === "afresh") this.#waiting = [];
    this.#waiting.push(...sounds);
    return this.#working ??= this.#work();
  }

  async #work(): Promise<void> {
    try {
      await null; // So that `add` has noted this work before it can end.
      for (let sound; (sound = this.#waiting.shift());) await this.#hand(sound);
    } catch (error) {
      // When it is the recogniser that has failed, Python's traceback says no more than its last line.
      const { type, message } = error as { type?: string; message: string };
      console.error(type === "JsException" ? message.trim().split("\n").at(-1) : error);
      this.#waiting = [];
      this.signal("broken");
    } finally {
      this.#working = undefined;
    }
  }

  #hand(sound: Sound): Work {
    switch (sound.kind) {
      case "frame":
        return this.#feed(passing(sound.samples));
      case "silence":
        return this.ears.feed_silence(sound.length);
      case "speaking":
        return this.ears.speaking(sound.text);
      case "key":
        return this.ears.press_key();
      case "held":
        return this.ears.hold_key(sound.down);
      case "end":
        return this.ears.finish();
      case "afresh":
        this.turn = sound.turn ?? this.turn;
        return this.ears.begin_afresh();
    }
  }

  async #feed(frame: Float32Array): Promise<void> {
    const { speech } = this;
    let chance: Promise<number> | undefined;
    this.ears.admit(frame, (frames, gain) => void (chance = speech(samples(frames), gain)));
    await this.ears.feed(await chance ?? 0);
  }
}

/** From Python's bytes, for the networks' thread. */
export function samples(bytes: PyProxy): Float32Array {
  return handedOn(new Float32Array((bytes.toJs() as Uint8Array).buffer));
}
