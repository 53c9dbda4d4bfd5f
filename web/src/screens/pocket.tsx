/** A black screen that stays on. Two taps in turn, on two buttons and with none between, are needed to leave it. */

import { useEffect, useRef, useState } from "preact/hooks";
import { inPocket } from "../awake.ts";
import { LatestReply, Notice } from "./reply.tsx";

const SECOND_TAP_MS = 10_000;

export function Pocket() {
  const [asked, setAsked] = useState(false);
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const leave = (event: KeyboardEvent) => event.key === "Escape" && (inPocket.value = false);
    addEventListener("keydown", leave);
    document.documentElement.classList.add("in-pocket");
    // It hides the browser's own buttons from stray touches. An iPhone has no full screen, but an installed app has none.
    document.documentElement.requestFullscreen?.().catch(() => {});
    return () => {
      removeEventListener("keydown", leave);
      document.documentElement.classList.remove("in-pocket");
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, []);
  useEffect(() => {
    if (!asked) return;
    confirm.current?.focus();
    const waiting = setTimeout(() => setAsked(false), SECOND_TAP_MS);
    return () => clearTimeout(waiting);
  }, [asked]);
  return (
    <main
      class="pocket"
      onPointerDown={({ target, isPrimary }) => (target !== confirm.current || !isPrimary) && setAsked(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h1 id="heading" tabIndex={-1}>Pocket mode</h1>
      <button type="button" onClick={() => setAsked(true)}>Unlock</button>
      <div class="unseen">
        <Notice dismissable={false} />
        <LatestReply seen={false} />
      </div>
      {asked && (
        <button ref={confirm} type="button" class="confirm" onClick={() => inPocket.value = false}>Confirm</button>
      )}
    </main>
  );
}
