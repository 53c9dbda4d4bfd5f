/** How far the app is from working with no network. */

import { Check } from "lucide-preact";
import { waitingForNetwork } from "../downloads.ts";
import { percent, stage } from "../offline.ts";
import { politeness } from "./reply.tsx";

const WORDS = {
  looking: "",
  fetching: "Downloading",
  baking: "Finishing set-up",
  ready: "Ready offline",
  full: "No room to work offline",
  impossible: "Online only",
};

export function Storing() {
  const now = stage.value;
  return (
    <div class={`storing ${now}`}>
      {now === "ready" && <Check aria-hidden="true" />}
      <span aria-live={politeness()}>
        {now === "fetching" && waitingForNetwork.value ? "Waiting for a connection" : WORDS[now]}
      </span>
      {now === "fetching" && (
        <>
          <span aria-hidden="true">{percent.value}%</span>
          <progress aria-label="Download" max={100} value={percent.value} />
        </>
      )}
    </div>
  );
}
