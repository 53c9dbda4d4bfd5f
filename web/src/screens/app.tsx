import { CircleHelp, Library, Map as MapIcon, SlidersHorizontal, Swords } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { inPocket } from "../awake.ts";
import { listening } from "../ears.ts";
import { expectsAGame } from "../playing.ts";
import { glance } from "../table.ts";
import { Dock, ListeningState } from "./dock.tsx";
import { Games } from "./games.tsx";
import { Help } from "./help.tsx";
import { DungeonMap } from "./map.tsx";
import { Play } from "./play.tsx";
import { Pocket } from "./pocket.tsx";
import { LatestReply, Notice } from "./reply.tsx";
import { link, route } from "./route.ts";
import { SettingsScreen } from "./settings.tsx";
import { Sheet } from "./sheet.tsx";
import { Storing } from "./storing.tsx";
import { Welcome } from "./welcome.tsx";

const TABS = [
  { screen: "play", label: "Play", Icon: Swords, Screen: Play },
  { screen: "map", label: "Map", Icon: MapIcon, Screen: DungeonMap },
  { screen: "help", label: "Help", Icon: CircleHelp, Screen: Help },
  { screen: "games", label: "Games", Icon: Library, Screen: Games },
  { screen: "settings", label: "Settings", Icon: SlidersHorizontal, Screen: SettingsScreen },
] as const;

export function App() {
  const game = glance.value, { screen, key } = route.value;
  const tab = TABS.find((tab) => tab.screen === screen) ?? TABS[0];
  const welcoming = tab === TABS[0] && (game === null || (game === undefined && !expectsAGame));
  const Screen = welcoming ? Welcome : screen === "sheet" ? Sheet : tab.Screen;
  const inPlay = Screen === Play || Screen === DungeonMap;
  useFocusOnChange([screen, key, inPocket.value]);
  useEffect(() => void (document.title = `${tab.label} · voicegm`), [tab]);
  if (inPocket.value) return <Pocket />;
  return (
    <div class="app">
      <header>
        <div class="title">
          <h1>{game?.title ?? "voicegm"}</h1>
          {game && <p>{game.game}</p>}
        </div>
        <Storing />
      </header>
      <nav aria-label="Screens">
        {TABS.map(({ screen, label, Icon }) => (
          <a key={screen} href={link(screen)} aria-current={screen === tab.screen ? "page" : undefined}>
            <Icon aria-hidden="true" />
            {label}
          </a>
        ))}
      </nav>
      <main class={Screen === Play ? "playing" : undefined}>
        <Notice />
        <LatestReply seen={inPlay} />
        <Screen />
      </main>
      {inPlay || welcoming ? <Dock /> : listening.value !== "off" && (
        <section class="dock" aria-label="Listening">
          <ListeningState />
        </section>
      )}
    </div>
  );
}

function useFocusOnChange(changes: unknown[]): void {
  const first = useRef(true);
  useEffect(() => {
    if (!first.current) {
      (document.getElementById("heading") ?? document.getElementById("reply"))?.focus({ preventScroll: true });
      for (const scrolled of [document.documentElement, document.querySelector("main")]) scrolled?.scrollTo(0, 0);
    }
    first.current = false;
  }, changes);
}
