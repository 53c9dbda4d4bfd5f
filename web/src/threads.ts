import { type Remote, wrap } from "comlink";
import { scriptUrl } from "./release.ts";

type Name = "core" | "networks" | "baker" | "unpacker";

const TICK_MS = 1000;

export class Thread<Api> {
  readonly #worker: Worker;
  readonly #awaited = new Set<{ seconds: number; reject: (why: unknown) => void }>();
  #counting?: ReturnType<typeof setInterval>;
  #failure?: unknown;
  readonly api: Remote<Api>;

  constructor(name: Name) {
    this.#worker = new Worker(scriptUrl(name), { type: "module", name });
    this.#worker.onerror = (event) => this.#fail(event);
    this.api = wrap<Api>(this.#worker);
  }

  /**
   * A worker that cannot load, or has died, would leave a call waiting for good. The seconds are counted one by one,
   * so that the time for which a phone freezes the page is left out.
   */
  watched<Result>(call: Promise<Result>, seconds = Infinity): Promise<Result> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (seconds < Infinity) this.#counting ??= setInterval(() => this.#count(), TICK_MS);
    return new Promise((resolve, reject) => {
      const awaited = { seconds, reject };
      this.#awaited.add(awaited);
      call.then(resolve, reject).then(() => this.#awaited.delete(awaited));
    });
  }

  end(): void {
    this.#worker.terminate();
    this.#fail(new Error("The worker was ended before it answered."));
  }

  #count(): void {
    for (const awaited of this.#awaited) if (--awaited.seconds <= 0) this.end();
  }

  #fail(why: unknown): void {
    clearInterval(this.#counting);
    this.#failure ??= why;
    for (const { reject } of this.#awaited) reject(why);
  }
}

/** WebAssembly gives memory back only when its worker ends. */
export async function once<Api, Result>(name: Name, job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
  const thread = new Thread<Api>(name);
  try {
    return await thread.watched(job(thread.api));
  } finally {
    thread.end();
  }
}
