import { transfer } from "comlink";

/** More than an engine lets pile up outside its heap. */
const NUDGE_BYTES = 128_000_000;
/** In bytes. A message leaves about this much behind in the browser, besides what it carries. */
const LEFT_BY_A_MESSAGE = 2000, MOST_GARBAGE = 2_000_000;

let garbage = 0;

/**
 * Loading leaves tens of megabytes, and a quiet worker may go an hour without collecting them. There is no call for
 * that. But a large buffer prompts it, and takes no memory while its pages are never touched.
 */
export function collectGarbage(): void {
  garbage = 0;
  // After the task in hand, which still holds what it is done with.
  setTimeout(collectGarbageNow);
}

export function collectGarbageNow(): void {
  try {
    // Emptied at once. If it outlived the collection, the engine would wait for a larger one the next time.
    empty(new Uint8Array(NUDGE_BYTES));
  } catch { /* It was only a hint. */ }
}

/** For what is only on its way through this thread. By the amount, since talk leaves far more than quiet. */
export function passing<Numbers extends ArrayBufferView>(numbers: Numbers): Numbers {
  if ((garbage += LEFT_BY_A_MESSAGE + numbers.byteLength) > MOST_GARBAGE) collectGarbage();
  return numbers;
}

/** The same, for what is moved on to another thread. */
export function handedOn<Numbers extends ArrayBufferView>(numbers: Numbers): Numbers {
  return transfer(passing(numbers), [numbers.buffer]);
}

/** Gives back at once what this thread has made, and will never read again. */
export function empty(...spent: ArrayBufferView[]): void {
  for (const { buffer } of spent) if (buffer.byteLength) (buffer as ArrayBuffer).transfer?.(0);
}

/**
 * The same, by the next collection, for what came in a message. Chromium keeps those bytes for as long as their buffer
 * lives, even an emptied one, so they are first moved to a buffer that nothing refers to.
 */
export function free(...spent: (ArrayBufferView | undefined)[]): void {
  for (const view of spent) {
    const buffer = view?.buffer as ArrayBuffer | undefined;
    if (buffer?.byteLength) structuredClone(buffer, { transfer: [buffer] }).transfer?.(0);
  }
}
