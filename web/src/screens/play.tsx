/** The table at a glance. */

import type { Creature } from "../shapes.ts";
import { glance, replies } from "../table.ts";
import { Lines } from "./parts.tsx";
import { link } from "./route.ts";

const SUGGESTED = 4;

export function Play() {
  const game = glance.value, earlier = replies.value.slice(1);
  if (!game) return null;
  const party = game.creatures.filter(({ monster }) => !monster);
  const monsters = game.creatures.filter(({ monster }) => monster);
  return (
    <>
      <div class="sides">
        <Side title="Party" creatures={party} round={game.round} />
        <Side title="Monsters" creatures={monsters} />
      </div>
      <div class="aside">
        {!game.choices.length && (
          <section>
            <h2>Try saying</h2>
            <Lines label="Ideas" kind="ideas" lines={game.suggestions.slice(0, SUGGESTED)} />
          </section>
        )}
        {earlier.length > 0 && (
          <details class="card">
            <summary>Earlier</summary>
            <ol class="earlier">
              {earlier.map(({ id, heard, say }) => (
                <li key={id}>
                  {heard && <p class="heard">{heard}</p>}
                  <p>{say}</p>
                </li>
              ))}
            </ol>
          </details>
        )}
      </div>
    </>
  );
}

function Side({ title, creatures, round }: { title: string; creatures: Creature[]; round?: number | null }) {
  if (!creatures.length) return null;
  return (
    <section>
      <h2>{title} {round && <span class="round">Round {round}</span>}</h2>
      <ul class="creatures">
        {creatures.map((creature) => (
          <li key={creature.key}>
            <a href={link("sheet", creature.key)} class={classesOf(creature)}>
              <strong>{creature.name}</strong> <Standing creature={creature} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Standing({ creature }: { creature: Creature }) {
  const { gauges, health, looks, conditions, turn } = creature;
  return (
    <>
      {turn && <span class="badge">Their turn</span>}{" "}
      <span class="gauges">
        {gauges.map(({ name, now, most }) => (
          <span key={name}>
            <b>{now}</b> {most !== null && `of ${most} `}
            {name}
            {" "}
          </span>
        ))}
        {looks}
      </span>{" "}
      {health !== null && (
        <span class={health > 0.5 ? "bar" : health > 0.25 ? "bar hurt" : "bar dying"} aria-hidden="true">
          <span style={{ width: `${100 * health}%` }} />
        </span>
      )}
      {conditions.length > 0 && (
        <span class="conditions">{conditions.map((name) => <span key={name}>{`${name} `}</span>)}</span>
      )}
    </>
  );
}

export function classesOf({ turn, dead }: Creature): string {
  return `creature ${turn ? "turn" : ""} ${dead ? "dead" : ""}`;
}
