/** The controls that are always at hand. */

import { CornerDownLeft, Mic, MicOff, Moon, Repeat, Undo2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { inPocket, mayDoze } from "../awake.ts";
import { called, hearingSpeech, listening, pressTalk, releaseTalk, startListening, stopListening } from "../ears.ts";
import { askToBeKept, openGame, play } from "../playing.ts";
import { headphones } from "../preferences.ts";
import { glance, replies } from "../table.ts";
import { saying } from "../voice.ts";
import { capitalised } from "./parts.tsx";
import { politeness } from "./reply.tsx";

/** A shorter press is a tap, which listens for one command. */
const HOLD_MS = 400;

export function Dock() {
  const now = listening.value, game = glance.value;
  const toggle = () => {
    if (now !== "off") return stopListening();
    startListening(openGame());
    askToBeKept();
  };
  const holding = now === "on" && game?.settings.listen === "push";
  return (
    <section class="dock" aria-label="Controls">
      <ListeningState />
      <div class="row">
        {holding && <TalkButton />}
        <button type="button" class={now === "off" ? "listen" : holding ? "tool" : "listen open"} onClick={toggle}>
          {now === "off" ? <Mic aria-hidden="true" /> : <MicOff aria-hidden="true" />}
          {now === "off" ? "Start listening" : holding ? "Stop" : "Stop listening"}
        </button>
        {now !== "off" && !holding && (
          <button
            type="button"
            class="tool"
            aria-label="Pocket mode"
            onClick={() => inPocket.value = true}
          >
            <Moon aria-hidden="true" />Pocket
          </button>
        )}
      </div>
      <div class="row typing" data-say={replies.value[0]?.say}>
        <CommandBox />
        {game && (
          <>
            <button type="button" class="tool" onClick={() => play("undo")}>
              <Undo2 aria-hidden="true" />Undo
            </button>
            <button type="button" class="tool" onClick={() => play("repeat that")}>
              <Repeat aria-hidden="true" />Repeat
            </button>
          </>
        )}
      </div>
    </section>
  );
}

export function ListeningState() {
  const now = listening.value, active = hearingSpeech.value || called.value;
  const deaf = saying.value && !headphones.value;
  return (
    <p class={now === "off" ? "unseen" : `state ${now} ${active ? "active" : ""} ${deaf ? "deaf" : ""}`}>
      <span class="light" aria-hidden="true" />
      <span aria-live={politeness()}>{stateInWords()}</span>
      {now === "on" && (deaf || called.value) && <b aria-hidden="true">{deaf ? "Speaking" : "Go ahead"}</b>}
    </p>
  );
}

function stateInWords(): string {
  const game = glance.value, now = listening.value;
  if (now !== "on" || !game) return now === "off" ? "" : now === "interrupted" ? "Interrupted" : "Getting ready…";
  const name = capitalised(game.settings.wake_word);
  const how = { wake: `Listening for “${name}”`, open: "Listening to everything", push: "Listening while you hold" };
  const words = game.asleep ? `Resting until “${name}, start listening”` : how[game.settings.listen];
  return mayDoze.value ? `${words}. Keep the screen on.` : words;
}

function TalkButton() {
  const pressedAt = useRef(0);
  useEffect(() => () => release(), []);
  const press = () => {
    pressedAt.current = Date.now();
    pressTalk(true);
  };
  const release = () => {
    if (pressedAt.current) releaseTalk(Date.now() - pressedAt.current < HOLD_MS);
    pressedAt.current = 0;
  };
  const isKey = (event: KeyboardEvent) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), !event.repeat);
  return (
    <button
      type="button"
      class="listen talk"
      onPointerDown={(event) => (event.currentTarget.setPointerCapture(event.pointerId), press())}
      onPointerUp={release}
      onPointerCancel={release}
      onBlur={release}
      onKeyDown={(event) => isKey(event) && press()}
      onKeyUp={(event) => isKey(event) && release()}
      onClick={(event) => event.detail === 0 && pressTalk()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Mic aria-hidden="true" />Hold to talk
    </button>
  );
}

function CommandBox() {
  const box = useRef<HTMLInputElement>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    const line = box.current!.value;
    box.current!.value = "";
    if (line.trim()) play(line);
    else if (listening.value === "on") pressTalk();
  };
  return (
    <form class="command" onSubmit={submit}>
      <input
        ref={box}
        id="command"
        type="text"
        aria-label="Command"
        placeholder="Command"
        enterkeyhint="send"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button type="submit" class="plain" aria-label="Send">
        <CornerDownLeft aria-hidden="true" />
      </button>
    </form>
  );
}
