/** One opening of the microphone, giving frames at 16 kHz until it is closed or lost. */

import { scriptUrl } from "./release.ts";

const RATE = 16000;
const STALL_MS = 2000;
/** The recogniser copes with noise better than these filters do, and they put a phone into call mode. */
const AS_IT_IS = { echoCancellation: false, noiseSuppression: false, autoGainControl: false, channelCount: 1 };

export class Microphone {
  /** Made at once, since a phone allows it only during a tap. */
  readonly #context = new AudioContext({ sampleRate: RATE });
  #stream?: MediaStream;
  #watching?: ReturnType<typeof setInterval>;
  #closed = false;

  async open(take: (samples: Float32Array) => void, lost: (needsATap: boolean) => void): Promise<void> {
    const context = this.#context;
    await context.audioWorklet.addModule(scriptUrl("capture"));
    const stream = this.#stream = await navigator.mediaDevices.getUserMedia({ audio: AS_IT_IS });
    if (this.#closed) return this.close();
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    context.resume().catch(() => {});
    // A call, a locked screen and a lost headset show in different ways on each phone. All of them stop the sound.
    const track = stream.getAudioTracks()[0]!;
    let silentLooks = 0, sounded = false;
    capture.port.onmessage = ({ data }) => {
      if (this.#closed || track.muted || track.readyState !== "live") return;
      silentLooks = 0;
      sounded = true;
      take(data);
    };
    track.onended = track.onmute = () => lost(false);
    context.onstatechange = () => sounded && !this.#closed && context.state !== "running" && lost(false);
    this.#watching = setInterval(
      () => ++silentLooks > 2 && lost(!sounded && context.state === "suspended"),
      STALL_MS / 2,
    );
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#watching);
    for (const track of this.#stream?.getTracks() ?? []) {
      track.onended = track.onmute = null;
      track.stop();
    }
    this.#context.close().catch(() => {});
  }
}

export function whyNot(error: unknown): string {
  if (!isSecureContext) return "The microphone needs an address that begins with HTTPS. You can still type.";
  switch ((error as Error)?.name) {
    case "NotAllowedError":
    case "SecurityError":
      return "The microphone was refused. Allow it in this site's settings, and try again. You can still type.";
    case "NotFoundError":
      return "I can't find a microphone. You can still type.";
    default:
      return "I can't use the microphone just now. Another app may have it. You can still type.";
  }
}
