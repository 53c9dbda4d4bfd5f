/** Starts Pyodide from bytes that it is handed, with voicegm and its packages unpacked. */

import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import lock from "pyodide/pyodide-lock.json" with { type: "json" };
import { free } from "../memory.ts";

export type PythonFiles = Record<"glue" | "python" | "library" | "packages", Uint8Array<ArrayBuffer>>;

export const PACKAGES = "/packages", HOME = "/voicegm", MODELS = "/models";

export async function startPython(files: PythonFiles): Promise<PyodideAPI> {
  // Pyodide takes its files only by `fetch`. In this worker that now reaches nothing else, on any origin.
  const given = new Map([["pyodide.asm.wasm", files.python], ["python_stdlib.zip", files.library]]);
  globalThis.fetch = (url) => {
    const name = String(url).split("/").pop()!, bytes = given.get(name);
    given.delete(name);
    const headers = { "Content-Type": "application/wasm" };
    return bytes ? Promise.resolve(new Response(bytes, { headers })) : Promise.reject(new TypeError(`No ${url} here`));
  };
  const pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule:
      (await import(URL.createObjectURL(new Blob([files.glue], { type: "text/javascript" })))).default,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    env: {
      PYTHONPATH: PACKAGES,
      PYDANTIC_DISABLE_PLUGINS: "1",
      VOICEGM_HOME: HOME,
      VOICEGM_MODELS: MODELS,
      VOICEGM_CACHE: `${PACKAGES}/.cache`,
    },
    fsInit: (FS) => Promise.resolve(unpack(FS, files.packages, PACKAGES)),
  });
  free(files.python, files.library);
  return pyodide;
}

export function unpack(FS: PyodideAPI["FS"], zip: Uint8Array, folder: string): void {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) writeFile(FS, `${folder}/${name}`, bytes);
  free(zip);
}

/** The bytes become the file's own. */
export function writeFile(FS: PyodideAPI["FS"], path: string, bytes: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}
