import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../shapes.ts";
import { glance } from "../table.ts";
import { capitalised, Heading, Lines } from "./parts.tsx";

export function DungeonMap() {
  const map = glance.value?.map;
  if (!map) {
    return (
      <div class="screen">
        <Heading>Map</Heading>
        <p>The rooms of a dungeon appear here as you explore them.</p>
      </div>
    );
  }
  const here = map.rooms.find((room) => room.here);
  return (
    <div class="screen">
      <Heading>{capitalised(map.name)}</Heading>
      <Plan rooms={map.rooms} />
      {here && <Lines label="Ways on" kind="ideas" lines={here.exits.map(({ direction }) => `go ${direction}`)} />}
      <p class="hint">North is up. A dotted way is untried.</p>
    </div>
  );
}

/** It is a list, so that a screen reader gets the same map in words. */
function Plan({ rooms }: { rooms: Room[] }) {
  const west = Math.min(...rooms.map(({ east }) => east)), top = Math.max(...rooms.map(({ north }) => north));
  const plan = useRef<HTMLDivElement>(null), at = rooms.find((room) => room.here)?.name;
  useEffect(() => {
    const frame = plan.current!, room = frame.querySelector<HTMLElement>(".here");
    if (room) frame.scrollLeft = room.offsetLeft - (frame.clientWidth - room.offsetWidth) / 2;
  }, [at]);
  return (
    <div ref={plan} class="plan card" role="region" aria-label="Rooms explored" tabIndex={0}>
      <ul>
        {rooms.map(({ name, east, north, here, entrance, monsters, exits }) => (
          <li
            key={name}
            class={here ? "room here" : "room"}
            style={{ gridArea: `${top - north + 1} / ${east - west + 1}` }}
          >
            <strong>{capitalised(name)}</strong> {here && <small>You are here</small>}{" "}
            {entrance && <small>Way out</small>} {monsters && <small>Monsters</small>}{" "}
            {exits.map(({ direction, mark, to }) => (
              <span key={direction} class={`way ${direction} ${to ? "" : "untried"}`}>
                <span class="unseen">{capitalised(direction)}: {mark}, {to ? `to the ${to}` : "untried"}.</span>
              </span>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
