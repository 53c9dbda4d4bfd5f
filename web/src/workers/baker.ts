import { expose } from "comlink";
import type { PyBuffer } from "pyodide/ffi";
import { PACKAGES, type PythonFiles, startPython } from "./python.ts";

const baker = {
  async bake(files: PythonFiles) {
    const python = new Blob([files.python]); // As it is, to spare each launch its unpacking.
    const baking = (await startPython(files)).pyimport("voicegm.web.worker.baking");
    const blob = (made: PyBuffer) => new Blob([made.toJs()]);
    return { python, packages: blob(baking.baked_packages(PACKAGES)), library: blob(baking.baked_library()) };
  },
};

export type Baker = typeof baker;
expose(baker);
