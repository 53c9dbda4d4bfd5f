/** Gives large buffers' memory back now. A quiet thread may go minutes without collecting garbage. */
export function free(...spent: (ArrayBufferView | undefined)[]): void {
  for (const view of spent) (view?.buffer as ArrayBuffer | undefined)?.transfer?.(0);
}
