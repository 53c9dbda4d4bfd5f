/** Other sites may share this origin, and so may another copy of voicegm. */
export function cacheName(folder: string): string {
  return `voicegm ${folder}`;
}
