/** Unpacking leaves garbage, which ending the worker gives back at once. */

import { expose, transfer } from "comlink";
import { passing } from "../memory.ts";

async function unpack(packed: Blob): Promise<Uint8Array<ArrayBuffer>> {
  // A gzip stream ends with its own length, unpacked.
  const whole = new Uint8Array(new DataView(await packed.slice(-4).arrayBuffer()).getUint32(0, true));
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0, piece; (piece = (await reader.read()).value);) {
    // The decoder's would pile up to 65 MB, just when the most memory is in use.
    whole.set(passing(piece), at);
    at += piece.length;
  }
  return transfer(whole, [whole.buffer]);
}

export type Unpack = typeof unpack;
expose(unpack);
