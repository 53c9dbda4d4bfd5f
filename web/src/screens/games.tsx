/** The saved games, and the homebrew. */

import { FolderOpen, Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askToBeKept, chosenRules, keptForGood } from "../playing.ts";
import { release } from "../release.ts";
import type { Shelf } from "../shapes.ts";
import { ask, changes, glance, takeIn, tell } from "../table.ts";
import { Heading, useAnswer } from "./parts.tsx";
import { link } from "./route.ts";
import { RulesOptions } from "./welcome.tsx";

const DOWNLOAD_MS = 60_000;

export function Games() {
  const shelf = useAnswer(() => ask("shelf"), [changes.value]);
  useEffect(() => void (shelf?.games.length && keptForGood.value === undefined && askToBeKept()), [shelf]);
  return (
    <div class="screen">
      <Heading>Games</Heading>
      {shelf?.games.length === 0 && <p>There are no saved games yet.</p>}
      <ul class="shelf">{shelf?.games.map((game) => <Game key={game.name} {...game} />)}</ul>
      {keptForGood.value === false && (
        <p class="hint">
          This browser may clear its storage when space runs short. Add voicegm to the home screen, and export the games
          that matter.
        </p>
      )}
      <section class="card">
        <h3>New game</h3>
        <RulesOptions />
        <button type="button" class="strong" onClick={() => ask("new_game", chosenRules.value).then(toPlay)}>
          <Plus aria-hidden="true" />Start a new game
        </button>
      </section>
      <section class="card">
        <h3>From a file</h3>
        <p class="hint">An exported game, or your own monsters and tables.</p>
        <label class="button">
          <FolderOpen aria-hidden="true" />Import a game or homebrew
          <input type="file" class="cover" multiple onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
        <ul class="shelf">{shelf?.homebrew.map((name) => <Homebrew key={name} name={name} />)}</ul>
      </section>
    </div>
  );
}

function Game({ name, text, damaged }: Shelf["games"][number]) {
  const [doing, setDoing] = useState<"renaming" | "deleting">();
  const row = useFocusWithin(doing);
  const rename = async (event: SubmitEvent) => {
    event.preventDefault();
    const done = await ask("rename", name, String(new FormData(event.target as HTMLFormElement).get("name")));
    if (done) report(done), setDoing(undefined);
  };
  const action = (label: string, act: () => unknown, kind?: string) => (
    <button type="button" key={label} class={kind} aria-label={`${label} ${name}`} onClick={act}>{label}</button>
  );
  return (
    <li ref={row} class="card">
      <h3>{name} {name === glance.value?.game && <span class="badge">In play</span>}</h3>
      <p class="hint">{doing === "deleting" ? "Delete it for good? This cannot be undone." : text}</p>
      {doing === "renaming" && (
        <form class="row" onSubmit={rename}>
          <input type="text" name="name" aria-label={`New name for ${name}`} defaultValue={name} autocomplete="off" />
          <button type="submit" class="strong">Save name</button>
          <button type="button" onClick={() => setDoing(undefined)}>Cancel</button>
        </form>
      )}
      {doing === "deleting" && (
        <div class="row">
          {action("Keep", () => setDoing(undefined))}
          {action(
            "Yes, delete",
            async () => await ask("delete", name) === null && report(`Deleted ${name}.`),
            "danger",
          )}
        </div>
      )}
      {!doing && (
        <div class="row">
          {damaged
            ? action("Rescue", () => ask("rescue", name).then(report), "strong")
            : action("Open", () => ask("switch", name).then(toPlay), "strong")}
          {action("Export", () => save(name))}
          {action("Rename", () => setDoing("renaming"))}
          {action("Delete", () => setDoing("deleting"))}
        </div>
      )}
    </li>
  );
}

function Homebrew({ name }: { name: string }) {
  const shown = name.split("/").pop();
  const remove = async () => await ask("forget_homebrew", name) === null && report(`Removed ${shown}.`);
  return (
    <li class="row">
      <span class="file">{shown}</span>
      <button type="button" aria-label={`Remove ${shown}`} onClick={remove}>Remove</button>
    </li>
  );
}

/** The control that had the focus has just been replaced. */
function useFocusWithin(change: unknown) {
  const element = useRef<HTMLLIElement>(null), shown = useRef(change);
  useEffect(() => {
    if (shown.current !== change) element.current?.querySelector<HTMLElement>("input, button")?.focus();
    shown.current = change;
  }, [change]);
  return element;
}

function toPlay(done: null | undefined): void {
  if (done === null) location.hash = link("play");
}

function report(text?: string): void {
  if (!text) return;
  if (document.activeElement?.closest("li") !== null) document.getElementById("heading")?.focus();
  tell(text);
}

async function save(game: string): Promise<void> {
  const text = await ask("export", game);
  if (text === undefined) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${game}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function load(input: HTMLInputElement): Promise<void> {
  const files = [...input.files ?? []];
  input.value = ""; // Or choosing the same file again would do nothing.
  if (files.reduce((size, file) => size + file.size, 0) > release.largestFile) {
    tell(`That is too large. The limit is ${release.largestFile / 1e6} megabytes.`);
  } else if (files.length) {
    report(await takeIn(files));
  }
}
