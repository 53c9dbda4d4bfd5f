/** The first screen. The first line, or the first listening, begins the game that is chosen here. */

import { chosenRules } from "../playing.ts";
import { screenReader } from "../preferences.ts";
import { release, type Ruleset } from "../release.ts";
import { capitalised, Heading, Options, Switch } from "./parts.tsx";

export function Welcome() {
  return (
    <div class="screen welcome">
      <Heading>No dice, no table. Just say it.</Heading>
      <ScreenReaderSwitch />
      <RulesOptions />
      <section class="card">
        <h3>Three things to say</h3>
        <ol class="sayings">
          {chosen().examples.map((example) => <li key={example}>“{capitalised(release.wakeWord)}, {example}.”</li>)}
        </ol>
        <p class="hint">The screen must stay on while I listen. Nothing that you say leaves this device.</p>
      </section>
    </div>
  );
}

export function RulesOptions() {
  const options = release.rulesets.map(({ name, title }) => ({ value: name, label: title }));
  return (
    <div class="rules">
      <Options legend="Rules" options={options} value={chosenRules.value} choose={(to) => chosenRules.value = to} />
      <p class="hint">{chosen().about}</p>
    </div>
  );
}

function chosen(): Ruleset {
  return release.rulesets.find(({ name }) => name === chosenRules.value) ?? release.rulesets[0];
}

export function ScreenReaderSwitch() {
  return (
    <Switch
      label="I use a screen reader"
      hint="It speaks, and I stay quiet."
      on={screenReader.value}
      set={(on) => screenReader.value = on}
    />
  );
}
