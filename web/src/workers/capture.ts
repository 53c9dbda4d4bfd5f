/** On the audio thread: gathers the microphone's samples into the detector's frames. */

import { collectGarbageNow } from "../memory.ts";

declare const AudioWorkletProcessor: { new (): { port: MessagePort } };
declare function registerProcessor(name: string, processor: unknown): void;

const FRAME = 512;
/** Two minutes. Each message leaves a little behind, and nothing else on this thread would prompt its collection. */
const FRAMES_A_COLLECTION = 3750;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    #frame = new Float32Array(FRAME);
    #filled = 0;
    #sent = 0;

    process(inputs: Float32Array[][]): boolean {
      for (const sample of inputs[0]?.[0] ?? []) {
        this.#frame[this.#filled++] = sample;
        if (this.#filled < FRAME) continue;
        this.port.postMessage(this.#frame);
        this.#filled = 0;
        if (++this.#sent % FRAMES_A_COLLECTION === 0) collectGarbageNow();
      }
      return true;
    }
  },
);
