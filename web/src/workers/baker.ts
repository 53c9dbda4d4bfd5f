import { expose } from "comlink";
import type { PyBuffer } from "pyodide/ffi";
import { PACKAGES, type PythonFiles, startPython } from "./python.ts";

const baker = {
  async bake(files: PythonFiles) {
    // As they are, to spare each launch their unpacking.
    const glue = new Blob([files.glue]), python = new Blob([files.python]);
    const baking = (await startPython(files)).pyimport("voicegm.web.worker.baking");
    const blob = (made: PyBuffer) => new Blob([made.toJs()]);
    return { glue, python, packages: blob(baking.baked_packages(PACKAGES)), library: blob(baking.baked_library()) };
  },

  async snapshot(files: PythonFiles): Promise<Blob> {
    const pyodide = await startPython(files, true);
    pyodide.runPython("from voicegm.web.worker.launch import prepare; prepare()");
    return new Blob([pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>]);
  },

  async tryOut(files: PythonFiles, snapshot: Blob): Promise<void> {
    const pyodide = await startPython({ ...files, snapshot: new Uint8Array(await snapshot.arrayBuffer()) });
    pyodide.pyimport("voicegm.web.worker.launch").try_out();
  },
};

export type Baker = typeof baker;
expose(baker);
