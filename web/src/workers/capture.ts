/** On the audio thread: gathers the microphone's samples into the detector's frames. */

declare const AudioWorkletProcessor: { new (): { port: MessagePort } };
declare function registerProcessor(name: string, processor: unknown): void;

const FRAME = 512;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    #frame = new Float32Array(FRAME);
    #filled = 0;

    process(inputs: Float32Array[][]): boolean {
      for (const sample of inputs[0]?.[0] ?? []) {
        this.#frame[this.#filled++] = sample;
        if (this.#filled < FRAME) continue;
        this.port.postMessage(this.#frame);
        this.#filled = 0;
      }
      return true;
    }
  },
);
