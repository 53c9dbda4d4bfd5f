import { effect } from "@preact/signals";
import { render } from "preact";
import { keepAwake } from "./awake.ts";
import { goOffline } from "./offline.ts";
import { begin } from "./playing.ts";
import { hasPlayed, theme } from "./preferences.ts";
import { App } from "./screens/app.tsx";
import { ask, glance } from "./table.ts";
import { hush, unlockSound } from "./voice.ts";

goOffline(begin());
keepAwake();

effect(() => void (document.documentElement.dataset.theme = theme.value));
effect(() => void (glance.value !== undefined && (hasPlayed.value = glance.value !== null)));

for (const name of ["click", "keydown"]) addEventListener(name, unlockSound, { capture: true });
addEventListener("keydown", (event) => event.key === "Escape" && hush());
// A screen reader speaks as the player moves about. The page itself moves the focus only to what cannot be tabbed to.
addEventListener("focusin", ({ target }) => (target as HTMLElement).tabIndex >= 0 && hush());
document.addEventListener("visibilitychange", () => !document.hidden && glance.value && ask("refresh"));

const root = document.getElementById("app")!;
root.replaceChildren();
render(<App />, root);
