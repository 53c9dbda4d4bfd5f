import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { inPocket, keepAwake } from "./awake.ts";
import { awaitScreenReader } from "./ears.ts";
import { goOffline, stage, updateIsReady } from "./offline.ts";
import { begin } from "./playing.ts";
import { hasPlayed, theme } from "./preferences.ts";
import { App } from "./screens/app.tsx";
import { ask, glance, tell } from "./table.ts";
import { hush, unlockSound, voicesFailed } from "./voice.ts";

goOffline(begin());
keepAwake();

// Only iPhones have this. There, an app on the home screen shares no storage with Safari.
if ((navigator as { standalone?: boolean }).standalone === false && !hasPlayed.value) {
  tell("To play offline, add voicegm to the home screen first, and open it there. Games begun here stay in Safari.");
}
effect(() => {
  if (voicesFailed.value) untracked(() => tell("This device's voices do not work, so I can only show my replies."));
});
effect(() => {
  if (updateIsReady.value && stage.value === "fetching") {
    untracked(() => tell("There is a new version. Reload to finish."));
  }
});

effect(() => void (document.documentElement.dataset.theme = theme.value));
effect(() => void (glance.value !== undefined && (hasPlayed.value = glance.value !== null)));

for (const name of ["click", "keydown"]) addEventListener(name, unlockSound, { capture: true });
addEventListener("keydown", (event) => event.key === "Escape" && hush());
// A screen reader speaks as the player moves about. The page itself moves the focus only to what cannot be tabbed to.
addEventListener("focusin", ({ target }) => {
  if ((target as HTMLElement).tabIndex < 0 || inPocket.value) return;
  hush();
  if (!(target as HTMLElement).matches(".talk")) awaitScreenReader();
});
document.addEventListener("visibilitychange", () => !document.hidden && glance.value && ask("refresh"));

const root = document.getElementById("app")!;
root.replaceChildren();
render(<App />, root);
