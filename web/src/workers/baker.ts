import { expose } from "comlink";
import type { PyBuffer } from "pyodide/ffi";
import { PACKAGES, type PythonFiles, startPython } from "./python.ts";

const BAKING = "voicegm.web.worker.baking";

const baker = {
  async bake(files: PythonFiles) {
    // As they are, to spare each launch their unpacking.
    const glue = new Blob([files.glue]), python = new Blob([files.python]);
    const baking = (await startPython(files)).pyimport(BAKING);
    const blob = (made: PyBuffer) => new Blob([made.toJs()]);
    return { glue, python, packages: blob(baking.baked_packages(PACKAGES)), library: blob(baking.baked_library()) };
  },

  /** Pyodide calls snapshots experimental, so one is given only once a line has been played from it. */
  async snapshot(files: PythonFiles): Promise<Blob> {
    const again = structuredClone(files), pyodide = await startPython(files, true);
    pyodide.runPython("from voicegm.web.worker.launch import prepare; prepare()");
    const snapshot = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>, made = new Blob([snapshot]);
    (await startPython({ ...again, snapshot })).pyimport("voicegm.web.worker.launch").try_out();
    return made;
  },
};

export type Baker = typeof baker;
expose(baker);
