/** Starts Pyodide from bytes that it is handed, with voicegm and its packages unpacked. */

import { type Unzipped, unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };
import { free } from "../memory.ts";

type Bytes = Uint8Array<ArrayBuffer>;
/** `snapshot` is the memory of a Python that was started from the same files, in the same browser, or empty. */
export type PythonFiles = Record<"glue" | "python" | "library" | "packages", Bytes> & { snapshot?: Bytes };

export const PACKAGES = "/packages", HOME = "/voicegm", MODELS = "/models";

export async function startPython(files: PythonFiles, forASnapshot = false): Promise<PyodideAPI> {
  const packages = unzipped(files.packages), snapshot = files.snapshot?.length ? files.snapshot : undefined;
  const extensions = Object.keys(packages).filter((name) => name.endsWith(".so"));
  // Pyodide takes its files only by `fetch`. In this worker that now reaches nothing else, on any origin.
  const given = new Map([["pyodide.asm.wasm", files.python], ["python_stdlib.zip", files.library]]);
  for (const name of extensions) given.set(name.split("/").pop()!, packages[name] as Bytes);
  globalThis.fetch = (url) => {
    const name = String(url).split("/").pop()!, bytes = given.get(name);
    given.delete(name);
    const headers = { "Content-Type": "application/wasm" };
    return bytes ? Promise.resolve(new Response(bytes, { headers })) : Promise.reject(new TypeError(`No ${url} here`));
  };
  const create = (await import(URL.createObjectURL(new Blob([files.glue], { type: "text/javascript" })))).default;
  // Linked before Python runs, so that they lie at the addresses that a snapshot knows them by.
  const dynamicLibraries = extensions.map((name) => `${PACKAGES}/${name}`);
  const pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule: async (settings) => {
      const module = await create({ ...settings, dynamicLibraries });
      if (snapshot) module._emscripten_resize_heap(snapshot.length); // Pyodide does not make room for it.
      return module;
    },
    _makeSnapshot: forASnapshot,
    _loadSnapshot: snapshot,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    env: {
      PYTHONPATH: PACKAGES,
      PYDANTIC_DISABLE_PLUGINS: "1",
      VOICEGM_HOME: HOME,
      VOICEGM_MODELS: MODELS,
      VOICEGM_CACHE: `${PACKAGES}/.cache`,
    },
    fsInit: (FS) => Promise.resolve(writeFiles(FS, packages, PACKAGES)),
  });
  free(files.python, files.library, snapshot);
  return pyodide;
}

export function unzipped(zip: Uint8Array): Unzipped {
  const files = unzipSync(zip);
  free(zip);
  return files;
}

export function writeFiles(FS: PyodideAPI["FS"], files: Unzipped, folder: string): void {
  for (const [name, bytes] of Object.entries(files)) {
    writeFile(FS, `${folder}/${name}`, bytes);
    delete files[name]; // Or a file that is removed later would still be held.
  }
}

/** The bytes become the file's own. */
export function writeFile(FS: PyodideAPI["FS"], path: string, bytes: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}
