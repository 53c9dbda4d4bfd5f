import { useState } from "preact/hooks";
import { stage, updateIsReady } from "../offline.ts";
import { headphones, screenReader, theme, voiceName } from "../preferences.ts";
import { release } from "../release.ts";
import type { Settings } from "../shapes.ts";
import { ask, changes, glance, tell } from "../table.ts";
import { speak, voices } from "../voice.ts";
import { capitalised, Heading, Options, Switch, useAnswer } from "./parts.tsx";
import { ScreenReaderSwitch } from "./welcome.tsx";

const SAMPLE = "This is how I sound.";
const WHY_NOT_OFFLINE: Record<string, string> = {
  full: "There is too little room on this device to keep voicegm. Free some space, and open it again.",
  impossible: "To work offline, voicegm needs an address that begins with HTTPS, in a window that is not private.",
};

const change = (changes: Partial<Settings>) => ask("change_settings", changes);

export function SettingsScreen() {
  const saved = useAnswer(() => ask("settings"), [changes.value]), settings = glance.value?.settings ?? saved;
  return (
    <div class="screen">
      <Heading>Settings</Heading>
      {settings && <Listening settings={settings} />}
      {settings && <Speaking settings={settings} />}
      <section class="card">
        <h3>This device</h3>
        <Options
          legend="Colours"
          options={[{ value: "auto", label: "Auto" }, { value: "light", label: "Light" }, {
            value: "dark",
            label: "Dark",
          }]}
          value={theme.value}
          choose={(chosen) => theme.value = chosen}
        />
        {stage.value in WHY_NOT_OFFLINE && <p>{WHY_NOT_OFFLINE[stage.value]}</p>}
        <p class="hint">
          Version {release.version}.{" "}
          {updateIsReady.value && "An update is stored, and will be used from the next start."}
        </p>
        <a class="button" href={release.scripts.licences} target="_blank">Credits and licences</a>
      </section>
    </div>
  );
}

function Listening({ settings }: { settings: Settings }) {
  const setWakeWord = async (event: SubmitEvent) => {
    event.preventDefault();
    const said = await ask("change_wake_word", String(new FormData(event.target as HTMLFormElement).get("word")));
    if (said) tell(said);
  };
  const name = capitalised(settings.wake_word);
  return (
    <section class="card">
      <h3>Listening</h3>
      <Options
        legend="When I listen"
        options={[
          { value: "wake", label: "After the wake word", hint: `Say “${name}”, and then the command.` },
          { value: "open", label: "Always", hint: "For a quiet player alone." },
          { value: "push", label: "Hold to talk", hint: "The surest way amid talk and noise." },
        ]}
        value={settings.listen}
        choose={(listen) => change({ listen })}
      />
      <form class="row" onSubmit={setWakeWord}>
        <label class="field">
          Wake word <input key={name} type="text" name="word" defaultValue={name} autocomplete="off" />
        </label>
        <button type="submit">Change</button>
      </form>
      <Switch
        label="I wear headphones"
        hint="You can then interrupt me. Otherwise I do not listen while I speak."
        on={headphones.value}
        set={(on) => headphones.value = on}
      />
    </section>
  );
}

function Speaking({ settings }: { settings: Settings }) {
  const [slowest, fastest] = release.speeds, [sliding, slide] = useState<number>();
  const sample = (changes: Partial<Settings>) => speak(SAMPLE, SAMPLE, { ...settings, ...changes });
  const chooseVoice = (name: string) => {
    const changes = { voice: name ? "system" : "none" } as const;
    if (name) voiceName.value = name;
    change(changes).then(() => sample(changes));
  };
  const setSpeed = (speed: number) => change({ speed }).then(() => (slide(undefined), sample({ speed })));
  const chosen = voices.value.find(({ name }) => name === voiceName.value) ?? voices.value[0];
  const percent = `${Math.round(100 * (sliding ?? settings.speed))}%`;
  return (
    <section class="card">
      <h3>Speaking</h3>
      <ScreenReaderSwitch />
      {!screenReader.value && (
        <label class="field">
          Voice
          <select
            value={settings.voice === "none" ? "" : chosen?.name ?? ""}
            onChange={({ currentTarget }) => chooseVoice(currentTarget.value)}
          >
            {voices.value.map(({ name }) => <option key={name} value={name}>{name}</option>)}
            <option value="">None</option>
          </select>
        </label>
      )}
      {!screenReader.value && !chosen && (
        <p class="hint">This device has no English voice that works offline. Add one in its text-to-speech settings.</p>
      )}
      <label class="field">
        <span>
          Rate <span aria-hidden="true">{percent}</span>
        </span>
        <input
          type="range"
          min={slowest}
          max={fastest}
          step={0.05}
          value={sliding ?? settings.speed}
          aria-valuetext={percent}
          onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
          onChange={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
        />
      </label>
      {screenReader.value && <p class="hint">Match your screen reader's rate, so that I know when it has finished.</p>}
      <Options
        legend="How much I say"
        options={[{ value: "brief", label: "Brief" }, { value: "normal", label: "Normal" }, {
          value: "full",
          label: "Full",
        }]}
        value={settings.detail}
        choose={(detail) => change({ detail })}
      />
      <Switch label="Chimes" on={settings.sounds} set={(sounds) => change({ sounds })} />
      <Switch
        label="Hide monsters' hit points"
        on={settings.hide_monster_hp}
        set={(hide_monster_hp) => change({ hide_monster_hp })}
      />
    </section>
  );
}
