/** More than an engine lets pile up outside its heap. */
const NUDGE_BYTES = 128_000_000;
const NUDGE_MS = 1000;

/**
 * Loading leaves tens of megabytes, and a quiet worker may go an hour without collecting them. There is no call for
 * that. But a large buffer prompts it, and takes no memory while its pages are never touched.
 */
export function collectGarbage(): void {
  try {
    const nudge = new ArrayBuffer(NUDGE_BYTES);
    setTimeout(() => nudge.transfer?.(0), NUDGE_MS);
  } catch { /* It was only a hint. */ }
}

/** For what is still referred to, but will never be read again. */
export function free(...spent: (ArrayBufferView | undefined)[]): void {
  for (const view of spent) (view?.buffer as ArrayBuffer | undefined)?.transfer?.(0);
}
