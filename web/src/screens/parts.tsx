/** Small pieces that several screens use. */

import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { play } from "../playing.ts";

export function Heading({ children }: { children: ComponentChildren }) {
  return <h2 id="heading" tabIndex={-1}>{children}</h2>;
}

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

export function Options<Value extends string>({ legend, options, value, choose }: {
  legend: string;
  options: Option<Value>[];
  value: Value;
  choose(value: Value): void;
}) {
  const name = useId(), [shown, show] = useShown(value);
  return (
    <fieldset class={options[0]?.hint ? "options" : "options compact"}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value} class="option">
          <input
            type="radio"
            name={name}
            checked={option.value === shown}
            onChange={() => (show(option.value), choose(option.value))}
          />
          <Labelled {...option} />
        </label>
      ))}
    </fieldset>
  );
}

export function Switch({ on, set, ...words }: { label: string; hint?: string; on: boolean; set(on: boolean): void }) {
  const [shown, show] = useShown(on);
  return (
    <label class="option">
      <input type="checkbox" checked={shown} onChange={() => (show(!shown), set(!shown))} />
      <Labelled {...words} />
    </label>
  );
}

function Labelled({ label, hint }: { label: string; hint?: string }) {
  return (
    <span>
      <strong>{label}</strong> {hint && <small>{hint}</small>}
    </span>
  );
}

/** A control shows its new value at once, before Python has kept it. */
function useShown<Value>(value: Value) {
  const state = useState(value);
  useEffect(() => state[1](value), [value]);
  return state;
}

/** Each is played at a tap. It may then be gone, so the focus goes to the reply. */
export function Lines({ label, lines, kind }: { label: string; lines: string[]; kind: string }) {
  const take = (line: string) => {
    document.getElementById("reply")?.focus({ preventScroll: true });
    play(line);
  };
  return (
    <div role="group" aria-label={label} class={`lines ${kind}`}>
      {lines.map((line) => <button type="button" key={line} onClick={() => take(line)}>{line}</button>)}
    </div>
  );
}

/** Asked for again whenever `changes` do. */
export function useAnswer<Result>(ask: () => Promise<Result | undefined> | undefined, changes: unknown[]) {
  const [answer, setAnswer] = useState<Result>();
  useEffect(() => {
    let wanted = true;
    ask()?.then((result) => wanted && setAnswer(result));
    return () => void (wanted = false);
  }, changes);
  return answer;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
