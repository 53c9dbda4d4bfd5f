/** The recogniser's networks, in a worker of their own so that typing is answered while they run. */

import { transfer } from "comlink";
import { have, read } from "./downloads.ts";
import { keepCollecting } from "./memory.ts";
import { release } from "./release.ts";
import { Thread } from "./threads.ts";
import type { Networks } from "./workers/hearing.ts";
import type { Graph, NetworksWorker } from "./workers/networks.ts";

const WARM_UP_SAMPLES = 24_000;

export class Recogniser implements Networks {
  readonly #thread = new Thread<NetworksWorker>("networks");
  readonly #networks = this.#thread.api;
  /** Looked up once, since each look makes a proxy. */
  readonly #speech = this.#networks.speech;
  #decoder?: Promise<void>;

  async load(): Promise<void> {
    const runtime = await read("runtime");
    await this.#thread.first(this.#networks.start(transfer(runtime, [runtime.buffer])));
    keepCollecting();
    await this.#load("detector");
    await this.#load("hearing", "encoder");
    // Or the first new name would wait for its download, with all that is said after it.
    await Promise.all([have("dictation"), have("decoder")]);
    await this.phones(new Float32Array(WARM_UP_SAMPLES)); // The first run is several times as slow as the rest.
  }

  speech(frames: Float32Array, gain: number): Promise<number> {
    return this.#speech(frames, gain);
  }

  phones(clip: Float32Array): Promise<Float32Array> {
    return this.#networks.hear(clip, "phones");
  }

  /** The decoder is large, so it is loaded only once there is a new word. */
  async dictate(clip: Float32Array, begun: number[], end: number, mostSteps: number): Promise<Int32Array> {
    const states = this.#networks.hear(clip, "states");
    await (this.#decoder ??= this.#load("dictation", "decoder").catch((error) => {
      this.#decoder = undefined;
      throw error;
    }));
    return this.#networks.write(await states, begun, end, mostSteps);
  }

  end(): void {
    this.#thread.end();
  }

  async #load(name: Graph["name"], weightsName?: "encoder" | "decoder"): Promise<void> {
    const weights = weightsName && { path: release.weights[weightsName], data: await read(weightsName) };
    const graph = await read(name), buffers = [graph.buffer, ...weights ? [weights.data.buffer] : []];
    await this.#networks.load(transfer({ name, graph, weights }, buffers));
  }
}
