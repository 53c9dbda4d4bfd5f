import { type Remote, wrap } from "comlink";
import { scriptUrl } from "./release.ts";

type Name = "core" | "networks" | "baker" | "unpacker";

export class Thread<Api> {
  readonly #worker: Worker;
  readonly #failed: Promise<never>;
  readonly api: Remote<Api>;

  constructor(name: Name) {
    this.#worker = new Worker(scriptUrl(name), { type: "module", name });
    this.#failed = new Promise((_, reject) => this.#worker.onerror = reject);
    this.api = wrap<Api>(this.#worker);
  }

  /** A worker that cannot load would leave its first call waiting for good. */
  first<Result>(call: Promise<Result>): Promise<Result> {
    return Promise.race([call, this.#failed]);
  }

  end(): void {
    this.#worker.terminate();
  }
}

/** WebAssembly gives memory back only when its worker ends. */
export async function once<Api, Result>(name: Name, job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
  const thread = new Thread<Api>(name);
  try {
    return await thread.first(job(thread.api));
  } finally {
    thread.end();
  }
}
