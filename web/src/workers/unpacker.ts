/** Unpacking leaves garbage, which ending the worker gives back at once. */

import { expose, transfer } from "comlink";

async function unpack(packed: Blob): Promise<Uint8Array<ArrayBuffer>> {
  // A gzip stream ends with its own length, unpacked.
  const whole = new Uint8Array(new DataView(await packed.slice(-4).arrayBuffer()).getUint32(0, true));
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0, piece; (piece = (await reader.read()).value);) {
    whole.set(piece, at);
    at += piece.length;
    // The decoder's would pile up to 42 MB, just when the most memory is in use.
    if (piece.length === piece.buffer.byteLength) piece.buffer.transfer?.(0);
  }
  return transfer(whole, [whole.buffer]);
}

export type Unpack = typeof unpack;
expose(unpack);
