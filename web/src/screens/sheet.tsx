import { ArrowLeft } from "lucide-preact";
import { ask, glance } from "../table.ts";
import { Heading, useAnswer } from "./parts.tsx";
import { classesOf, Standing } from "./play.tsx";
import { link, route } from "./route.ts";

export function Sheet() {
  const game = glance.value, creature = game?.creatures.find(({ key }) => key === route.value.key);
  const shown = new Set(["Conditions", ...creature?.gauges.map(({ name }) => name) ?? []]);
  const rows = useAnswer(() => creature && ask("sheet", creature.key), [creature])?.filter(([name]) =>
    !shown.has(name)
  );
  const isScore = ([, value]: [string, string]) => /^-?\d+( of \d+)?$/.test(value);
  return (
    <div class="screen">
      <a class="button back" href={link("play")}>
        <ArrowLeft aria-hidden="true" />Back to play
      </a>
      <Heading>{creature?.name ?? (game ? "Not in the game" : "Sheet")}</Heading>
      {creature && rows && (
        <>
          <div class={classesOf(creature)}>
            <Standing creature={creature} />
          </div>
          <Rows kind="scores" rows={rows.filter(isScore)} />
          <Rows kind="facts card" rows={rows.filter((row) => !isScore(row))} />
        </>
      )}
    </div>
  );
}

function Rows({ kind, rows }: { kind: string; rows: [string, string][] }) {
  if (!rows.length) return null;
  return (
    <dl class={kind}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
