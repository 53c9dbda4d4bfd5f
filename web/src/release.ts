/** What `voicegm/web/build.py` writes into the page about this build. */

export interface File {
  url: string;
  size: number;
  integrity: string;
}

export type PackName =
  | "glue"
  | "python"
  | "library"
  | "packages"
  | "runtime"
  | "detector"
  | "hearing"
  | "encoder"
  | "words"
  | "dictation"
  | "decoder";

export interface Release {
  version: string;
  /** What the browser fetches by itself: scripts, styles, fonts and icons. */
  shell: File[];
  scripts: Record<"core" | "networks" | "baker" | "unpacker" | "capture" | "licences", string>;
  /** Each is one gzip stream, cut into parts. */
  packs: Record<PackName, File[]>;
  /** The names by which the graphs know their weights. */
  weights: Record<"encoder" | "decoder", string>;
  rulesets: [Ruleset, ...Ruleset[]];
  /** Notes, as hertz and seconds. */
  chimes: Record<string, [number, number][]>;
  wakeWord: string;
  speeds: [number, number];
  largestFile: number;
}

export interface Ruleset {
  name: string;
  title: string;
  about: string;
  examples: string[];
}

export function releaseIn(page: Document): Release {
  return JSON.parse(page.getElementById("release")?.textContent ?? "");
}

export const release = releaseIn(document);

export function scriptUrl(name: keyof Release["scripts"]): string {
  return new URL(release.scripts[name], document.baseURI).href;
}
