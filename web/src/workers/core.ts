/** The worker that holds the game: Python, its saves, and the listener. */

import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { PyCallable, PyProxy } from "pyodide/ffi";
import { collectGarbage } from "../memory.ts";
import { Disk } from "./disk.ts";
import { Hearing, type Networks, samples, type Signal, type Sound } from "./hearing.ts";
import { MODELS, PACKAGES, type PythonFiles, startPython, unzipped, writeFile, writeFiles } from "./python.ts";

const GIVEN = "/given";
const QUIET_MS = 300;

let pyodide: PyodideAPI;
let calls: Record<"call" | "ears" | "spent_files" | "warm_up", PyCallable>;
let hearing: Hearing | undefined;
let warming: ReturnType<typeof setTimeout> | undefined;

const core = {
  async start(files: PythonFiles, seed: string, show: (change: string) => void): Promise<void> {
    pyodide = await startPython(files);
    const disk = new Disk(pyodide.FS);
    calls = pyodide.pyimport("voicegm.web.worker.calls").Calls(disk, (change: string) => void show(change), seed);
  },

  async call(name: string, values: unknown[]): Promise<string> {
    clearTimeout(warming);
    try {
      return await calls.call(name, JSON.stringify(values));
    } finally {
      clearTimeout(warming);
      warming = setTimeout(warmUp, QUIET_MS);
    }
  },

  async takeIn(files: File[]): Promise<string> {
    const paths = files.map((file, at) => `${GIVEN}/${crypto.getRandomValues(new Uint32Array(1))}${at}/${file.name}`);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    paths.forEach((path, at) => writeFile(pyodide.FS, path, new Uint8Array(contents[at]!)));
    try {
      return await core.call("take_in", [paths]);
    } finally {
      for (const path of paths) pyodide.FS.unlink(path);
    }
  },

  /** `turn` is asked for before a command is done, since word of a Stop may be queued behind a second of sound. */
  async prepareEars(
    words: Uint8Array,
    networks: Networks,
    signal: (signal: Signal) => void,
    turn: () => Promise<number>,
  ): Promise<void> {
    writeFiles(pyodide.FS, unzipped(words), MODELS);
    const tell = (what: Signal) => void signal(what);
    const ears = calls.ears(
      {
        phones: (clip: PyProxy) => networks.phones(samples(clip)),
        dictate: (clip: PyProxy, begun: PyProxy, end: number, steps: number) =>
          networks.dictate(samples(clip), begun.toJs(), end, steps),
      },
      tell,
      async () => await turn() === hearing?.turn,
    );
    await ears.begin_afresh();
    hearing = new Hearing(ears, networks.speech, tell);
    dropSpentFiles();
    collectGarbage();
  },

  /** Resolves once all the sound so far has been dealt with. */
  hear(...sounds: Sound[]): Promise<void> | undefined {
    return hearing?.add(sounds);
  },
};

/** Every file is held in memory. */
function dropSpentFiles(): void {
  const spent: PyProxy = calls.spent_files();
  for (const path of spent.toJs() as string[]) {
    if (path.startsWith(`${PACKAGES}/`) && pyodide.FS.analyzePath(path).exists) pyodide.FS.unlink(path);
  }
  spent.destroy();
}

/** A launch leaves the snapshot, and more, as garbage. */
function warmUp(littered = false): void {
  if (calls.warm_up()) warming = setTimeout(warmUp, 0, true);
  else if (littered) collectGarbage();
}

export type Core = typeof core;
expose(core);
