import { release } from "../release.ts";
import { ask, glance } from "../table.ts";
import { capitalised, Heading, useAnswer } from "./parts.tsx";

export function Help() {
  const game = glance.value, topics = useAnswer(() => game ? ask("help") : undefined, [game]);
  const name = capitalised(game?.settings.wake_word ?? release.wakeWord);
  const now = game?.choices.length ? game.choices : game?.suggestions ?? release.rulesets[0].examples;
  return (
    <div class="screen">
      <Heading>What to say</Heading>
      <p>Begin with “{name}”. When I ask you something, just answer. “Undo” takes anything back.</p>
      <section class="card">
        <h3>Right now</h3>
        <ul class="sayings">{now.map((line) => <li key={line}>“{line}”</li>)}</ul>
      </section>
      <div class="topics">
        {Object.entries(topics ?? {}).map(([topic, guides]) => (
          <details key={topic} class="card">
            <summary>{capitalised(topic)}</summary>
            <dl class="facts">
              {guides.map(({ about, examples }) => (
                <div key={about}>
                  <dt>{about}</dt>
                  {examples.map((example) => <dd key={example}>“{example}”</dd>)}
                </div>
              ))}
            </dl>
          </details>
        ))}
      </div>
    </div>
  );
}
