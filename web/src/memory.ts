/** More than an engine lets pile up outside its heap. */
const NUDGE_BYTES = 128_000_000;
const NUDGE_MS = 1000, COLLECT_EVERY_MS = 20_000;

let collecting: ReturnType<typeof setInterval> | undefined;

/**
 * Loading leaves tens of megabytes, and a quiet worker may go an hour without collecting them. There is no call for
 * that. But a large buffer prompts it, and takes no memory while its pages are never touched.
 */
function collectGarbage(): void {
  try {
    const nudge = new ArrayBuffer(NUDGE_BYTES);
    setTimeout(() => nudge.transfer?.(0), NUDGE_MS);
  } catch { /* It was only a hint. */ }
}

/** For a thread that passes sound along, 31 times a second. */
export function keepCollecting(): void {
  setTimeout(collectGarbage);
  collecting ??= setInterval(collectGarbage, COLLECT_EVERY_MS);
}

/**
 * For what is still referred to, but will never be read again. Chromium keeps the bytes that came in a message for as
 * long as their buffer lives, even an emptied one, so they are first moved to a buffer that nothing refers to.
 */
export function free(...spent: (ArrayBufferView | undefined)[]): void {
  for (const view of spent) {
    const buffer = view?.buffer as ArrayBuffer | undefined;
    if (buffer?.byteLength) structuredClone(buffer, { transfer: [buffer] }).transfer?.(0);
  }
}
