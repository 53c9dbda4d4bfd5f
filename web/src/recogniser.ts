/** The recogniser's networks, in a worker of their own so that typing is answered while they run. */

import { transfer } from "comlink";
import { have, read } from "./downloads.ts";
import { collectGarbage, handedOn } from "./memory.ts";
import { release } from "./release.ts";
import { Thread } from "./threads.ts";
import type { Networks } from "./workers/hearing.ts";
import type { Graph, NetworksWorker } from "./workers/networks.ts";

const WARM_UP_SAMPLES = 24_000;
/** The decoder is loaded before it is needed, but once the garbage from loading the rest has gone. */
const SETTLING_MS = 4000;
/** In seconds. The first is shorter than the core's backlog, and several times what the longest clip takes. */
const LONGEST_RUN = 15, LONGEST_LOAD = 60;

export class Recogniser implements Networks {
  readonly #thread = new Thread<NetworksWorker>("networks");
  readonly #networks = this.#thread.api;
  /** Looked up once, since each look makes a proxy. */
  readonly #speech = this.#networks.speech;
  #decoder?: Promise<void>;

  async load(): Promise<void> {
    const runtime = await read("runtime");
    await this.#thread.watched(this.#networks.start(transfer(runtime, [runtime.buffer])), LONGEST_LOAD);
    await this.#load("detector");
    await this.#load("hearing", "encoder");
    // Or the first new name would wait for its download, with all that is said after it.
    await Promise.all([have("dictation"), have("decoder")]);
    // The first run is several times as slow as the rest.
    await this.#thread.watched(this.#networks.hear(new Float32Array(WARM_UP_SAMPLES), "phones"), LONGEST_LOAD);
    setTimeout(() => this.#loadDecoder().catch(() => {}), SETTLING_MS); // A failure is met when it is needed.
  }

  speech(frames: Float32Array, gain: number): Promise<number> {
    return this.#thread.watched(this.#speech(handedOn(frames), gain), LONGEST_RUN);
  }

  async phones(clip: Float32Array): Promise<Float32Array> {
    return handedOn(await this.#thread.watched(this.#networks.hear(handedOn(clip), "phones"), LONGEST_RUN));
  }

  async dictate(clip: Float32Array, begun: number[], end: number, mostSteps: number): Promise<Int32Array> {
    const [states] = await Promise.all([
      this.#thread.watched(this.#networks.hear(handedOn(clip), "states"), LONGEST_RUN),
      this.#loadDecoder(),
    ]);
    return this.#thread.watched(this.#networks.write(handedOn(states), begun, end, mostSteps), LONGEST_RUN);
  }

  end(): void {
    this.#thread.end();
  }

  #loadDecoder(): Promise<void> {
    return this.#decoder ??= this.#load("dictation", "decoder");
  }

  async #load(name: Graph["name"], weightsName?: "encoder" | "decoder"): Promise<void> {
    const weights = weightsName && { path: release.weights[weightsName], data: await read(weightsName) };
    const graph = await read(name), buffers = [graph.buffer, ...weights ? [weights.data.buffer] : []];
    await this.#thread.watched(this.#networks.load(transfer({ name, graph, weights }, buffers)), LONGEST_LOAD);
    collectGarbage();
  }
}
