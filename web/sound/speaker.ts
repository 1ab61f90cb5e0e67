// Plays sounds, unless the player has turned them off. A browser allows none before the first click or key.
import { signal } from "@preact/signals";
import { storage } from "../state/storage.ts";
import { type Note, SOUNDS, type Sound } from "./sounds.ts";

const KEY = "salvo.muted";
/** Many of one sound at once would only be louder. */
const REPEAT_MS = 70;
const SILENCE = 0.001;

export const isMuted = signal(storage()?.getItem(KEY) === "yes");

export function toggleSound(): void {
  isMuted.value = !isMuted.value;
  storage()?.setItem(KEY, isMuted.value ? "yes" : "no");
}

class Speaker {
  readonly #audio = new AudioContext();
  /** Keeps a crowded moment from clipping. */
  readonly #out = new DynamicsCompressorNode(this.#audio);
  readonly #noise = new AudioBuffer({ length: this.#audio.sampleRate, sampleRate: this.#audio.sampleRate });

  constructor() {
    this.#out.connect(this.#audio.destination);
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  play({ wave, from, to, seconds, volume, after = 0 }: Note, loudness: number): void {
    const audio = this.#audio;
    if (audio.state === "suspended") void audio.resume();
    const [start, end] = [audio.currentTime + after, audio.currentTime + after + seconds];
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(audio, { buffer: this.#noise })
        : new OscillatorNode(audio, { type: wave });
    const voice = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
    const { frequency } = voice as OscillatorNode | BiquadFilterNode;
    frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * loudness, start + 0.005)
      .exponentialRampToValueAtTime(SILENCE, end);
    voice.connect(envelope).connect(this.#out);
    source.start(start);
    source.stop(end);
  }
}

let speaker: Speaker | undefined;
const playedAt = new Map<Sound, number>();

/** `loudness` is above 0, and at most 1. */
export function play(sound: Sound, loudness = 1): void {
  if (isMuted.peek() || !speaker || performance.now() - (playedAt.get(sound) ?? 0) < REPEAT_MS) return;
  playedAt.set(sound, performance.now());
  for (const note of SOUNDS[sound]) speaker.play(note, loudness);
}

/** Call once. From the first touch on, sounds are heard, and buttons click. */
export function startSound(): void {
  function touch({ type, target }: Event): void {
    speaker ??= new Speaker();
    if (type === "click" && target instanceof Element && target.closest("button, label")) play("click");
  }
  for (const type of ["click", "keyup"]) addEventListener(type, touch);
}
