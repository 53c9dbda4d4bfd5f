/** What comes from Python: `voicegm/session/for_screen.py`, and `voicegm/web/worker`. */

export interface Settings {
  detail: "brief" | "normal" | "full";
  hide_monster_hp: boolean;
  wake_word: string;
  listen: "wake" | "open" | "push";
  voice: "system" | "piper" | "none";
  speed: number;
  volume: number;
  sounds: boolean;
  lead_in: number;
}

export interface Creature {
  key: string;
  name: string;
  monster: boolean;
  dead: boolean;
  turn: boolean;
  conditions: string[];
  health: number | null;
  gauges: { name: string; now: number; most: number | null }[];
  /** In place of its health, when the table hides that. */
  looks: string | false | null;
}

export interface Room {
  name: string;
  east: number;
  north: number;
  here: boolean;
  entrance: boolean;
  monsters: boolean;
  exits: { direction: string; mark: string; to: string | null }[];
}

export interface Glance {
  game: string;
  title: string;
  settings: Settings;
  asleep: boolean;
  lastStep: { heard: string; say: string } | null;
  round: number | null;
  creatures: Creature[];
  choices: string[];
  map: { name: string; rooms: Room[] } | null;
  suggestions: string[];
}

/** docs/interface.md has the rest of its fields. */
export interface GameRecord {
  heard: string;
  say: string;
  status: "done" | "question" | "refused" | "unknown";
  dice: { sides: number | string; face: number | string }[];
}

export interface Change {
  events: (
    | { kind: "Say"; text: string; pronounced: string }
    | { kind: "Chime"; name: string }
    | { kind: "StopSpeaking" }
    | { kind: "Record"; record: GameRecord }
  )[];
  glance: Glance | null;
  /** What went amiss in opening the game. */
  news: string;
  goodbye: boolean;
}

export interface Shelf {
  games: { name: string; text: string; damaged: boolean }[];
  homebrew: string[];
}

export interface Calls {
  resume(rules: string | null): null;
  new_game(rules: string): null;
  switch(game: string): null;
  hear(line: string): null;
  refresh(): null;
  settings(): Settings;
  change_settings(changes: Partial<Settings>): null;
  change_wake_word(word: string): string;
  sheet(key: string): [label: string, value: string][];
  help(): Record<string, { about: string; examples: string[] }[]>;
  shelf(): Shelf;
  rename(game: string, name: string): string;
  delete(game: string): null;
  export(game: string): string;
  rescue(game: string): string;
  forget_homebrew(name: string): null;
}
