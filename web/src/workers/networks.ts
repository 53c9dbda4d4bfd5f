/** Runs the speech detector and the light recogniser's two graphs. What their numbers mean is left to Python. */

import { expose } from "comlink";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { collectGarbage, empty, free, handedOn, passing } from "../memory.ts";

export interface Graph {
  name: "detector" | "hearing" | "dictation";
  graph: Uint8Array;
  weights?: { path: string; data: Uint8Array };
}

const RATE = 16000, FRAME = 512, CONTEXT = 64;
const KEYS_AND_VALUES = 16, HEADS = 8, HEAD_SIZE = 52;
/** In pages of 64 kB. The runtime asks for 4 GB, which an iPhone refuses outright. */
const MOST_MEMORY = 8192;

WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct: (Memory, [asked]) => new Memory({ ...asked, maximum: Math.min(asked.maximum ?? Infinity, MOST_MEMORY) }),
});

const sessions = {} as Record<Graph["name"], InferenceSession>;
let past: Tensor = zeros([2, 1, 128]);

const networks = {
  start(wasmBinary: Uint8Array): void {
    Object.assign(env.wasm, { wasmBinary, numThreads: 1 });
  },

  async load({ name, graph, weights }: Graph): Promise<void> {
    sessions[name] = await InferenceSession.create(graph, {
      externalData: weights && [weights],
      logSeverityLevel: 3,
      // WebAssembly never gives memory back, so each of these would cost its peak for good.
      enableCpuMemArena: false,
      enableMemPattern: false,
      extra: { optimization: { disable_specified_optimizers: "ConstantFolding" } },
    });
    free(graph, weights?.data, env.wasm.wasmBinary as Uint8Array);
    env.wasm.wasmBinary = undefined;
    collectGarbage();
  },

  async speech(frames: Float32Array, gain: number): Promise<number> {
    const sound = passing(new Float32Array(CONTEXT + FRAME));
    let chance = 0;
    for (let at = 0; at < frames.length; at += FRAME) {
      // Each frame is led by its own mirror image, as on the command line.
      for (let i = 0; i < sound.length; i++) sound[i] = frames[at + Math.abs(i - CONTEXT)]! * gain;
      const input = new Tensor(sound, [1, sound.length]), sr = new Tensor("int64", [RATE], []);
      const { output, stateN } = await sessions.detector.run({ input, state: past, sr });
      past = stateN!;
      chance = output!.data[0] as number;
    }
    passing(frames);
    return chance;
  },

  /** "states" are the encoder's last, without our adapters. */
  async hear(clip: Float32Array, wanted: "phones" | "states"): Promise<Float32Array> {
    const strength = new Tensor("float32", [wanted === "phones" ? 1 : 0], []);
    const found = await sessions.hearing.run({ sound: new Tensor(clip, [1, 1, clip.length]), strength }, [wanted]);
    passing(clip);
    return handedOn(found[wanted]!.data as Float32Array);
  },

  /** As `Dictation.written`: the likeliest token each time, once those that it must begin with are used up. */
  async write(encoded: Float32Array, begun: number[], end: number, mostSteps: number): Promise<Int32Array> {
    const width = HEADS * HEAD_SIZE, tokens = [...begun];
    let states: Tensor = new Tensor(encoded, [encoded.length / width, width]);
    let written = zeros([KEYS_AND_VALUES, HEADS, 0, HEAD_SIZE]), heard = written;
    for (let step = 0; step < mostSteps; step++) {
      const token = new Tensor("int64", [tokens[step]!], [1]);
      const found = await sessions.dictation.run({ token, written, heard, states });
      written = extended(written, found.newly_written!);
      if (!step) [heard, states] = [found.newly_heard!, zeros([0, width])];
      const scores = found.scores!.data as Float32Array;
      if (!step) scores[end] = -Infinity;
      const best = step < tokens.length - 1 ? undefined : likeliest(scores);
      empty(scores);
      if (best === end) break;
      if (best !== undefined) tokens.push(best);
    }
    passing(encoded);
    empty(written.data as Float32Array, heard.data as Float32Array);
    return Int32Array.from(tokens);
  },
};

function likeliest(scores: Float32Array): number {
  return scores.reduce((best, score, at) => score > scores[best]! ? at : best, 0);
}

function zeros(shape: number[]): Tensor {
  return new Tensor(new Float32Array(shape.reduce((size, length) => size * length)), shape);
}

/** Each head's keys or values, with one more token's. Both are used up, or a long line would leave 50 MB. */
function extended(earlier: Tensor, latest: Tensor): Tensor {
  const length = earlier.dims[2]!, whole = zeros([KEYS_AND_VALUES, HEADS, length + 1, HEAD_SIZE]);
  const [from, more, to] = [earlier.data, latest.data, whole.data] as [Float32Array, Float32Array, Float32Array];
  for (let head = 0, had = length * HEAD_SIZE; head < KEYS_AND_VALUES * HEADS; head++) {
    to.set(from.subarray(head * had, (head + 1) * had), head * (had + HEAD_SIZE));
    to.set(more.subarray(head * HEAD_SIZE, (head + 1) * HEAD_SIZE), head * (had + HEAD_SIZE) + had);
  }
  empty(from, more);
  return whole;
}

export type NetworksWorker = typeof networks;
expose(networks);
