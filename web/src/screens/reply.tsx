/** What was heard and said. These are the only places that a screen reader reads unasked. */

import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameRecord } from "../shapes.ts";
import { glance, notice, replies } from "../table.ts";
import { speaksItself } from "../voice.ts";
import { Lines } from "./parts.tsx";

const MOST_DICE = 24;
const LONG_REPLY = 140;

export function politeness(): "off" | "polite" {
  return speaksItself(glance.value?.settings) ? "off" : "polite";
}

export function LatestReply({ seen }: { seen: boolean }) {
  const reply = replies.value[0], choices = glance.value?.choices ?? [];
  const card = useBroughtIntoView<HTMLElement>(seen && reply?.id);
  return (
    <section
      ref={card}
      id="reply"
      tabIndex={-1}
      aria-label="Reply"
      class={seen ? `reply ${reply?.status ?? ""}` : "unseen"}
    >
      {seen && reply?.heard && (
        <p class="heard">
          <span class="unseen">Heard:</span> {reply.heard}
        </p>
      )}
      <p class={(reply?.say.length ?? 0) > LONG_REPLY ? "say long" : "say"} aria-live={politeness()} aria-atomic="true">
        {/* A new element each time, so that the same words are read again. */}
        <span key={reply?.id}>{reply?.say ?? (seen && !glance.value ? "Setting the table…" : "")}</span>
      </p>
      {seen && !!reply?.dice.length && <Dice key={reply.id} dice={reply.dice} />}
      {seen && choices.length > 0 && <Lines label="Answers" kind="answers" lines={choices} />}
    </section>
  );
}

export function Notice({ dismissable = true }) {
  const now = notice.value;
  const banner = useBroughtIntoView<HTMLDivElement>(now?.id);
  const dismiss = () => {
    notice.value = undefined;
    (document.getElementById("heading") ?? document.getElementById("reply"))?.focus();
  };
  return (
    <div ref={banner} class={now ? "notice" : "unseen"}>
      <p aria-live={politeness()} aria-atomic="true">{now && <span key={now.id}>{now.text}</span>}</p>
      {now && dismissable && (
        <button type="button" class="plain" aria-label="Dismiss" onClick={dismiss}>
          <X aria-hidden="true" />
        </button>
      )}
    </div>
  );
}

function Dice({ dice }: { dice: GameRecord["dice"] }) {
  const more = dice.length - MOST_DICE;
  return (
    <ul class="dice" aria-label="Dice">
      {dice.slice(0, MOST_DICE).map(({ sides, face }, at) => (
        <li key={at} class={sides === "coin" ? `coin ${face}` : "die"}>
          <b>{face}</b> {sides !== "coin" && <small>d{sides}</small>}
        </li>
      ))}
      {more > 0 && <li class="more">and {more} more</li>}
    </ul>
  );
}

/** Not where the whole page scrolls, since that would take the Command box from under the player's hands. */
function useBroughtIntoView<Kind extends HTMLElement>(id: number | false | undefined) {
  const element = useRef<Kind>(null);
  useEffect(() => {
    if (id) element.current?.closest("main")?.scrollTo(0, 0);
    if (id && document.activeElement?.id !== "command") element.current?.scrollIntoView({ block: "nearest" });
  }, [id]);
  return element;
}
