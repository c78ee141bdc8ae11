/** Synthesised sound: short effects from a bounded pool of voices, over music. */

import type { Sound } from './sound.ts';
import { ATTACK_SECONDS, addEcho, type Music, voice } from './synth.ts';

const MAX_VOICES = 12;
const FADE_SECONDS = 0.15;
/** By when music that is fading out can no longer be heard. */
const FADED_MS = 1200;

interface Graph {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: GainNode;
}

export class Mixer {
  readonly #silentUntil = new Map<Sound, number>();
  #graph: Graph | null = null;
  #volumes = { effects: 0, music: 0 };
  #voices = 0;
  #playing: Music | null = null;
  #fadeOutMusic = () => {};

  constructor() {
    // Browsers start sound only from a gesture, and the system may suspend it again at any time.
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, () => this.resume(), true);
  }

  /** Does nothing before the page's first gesture, or where there is no audio. */
  resume(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.#graph ??= buildGraph(new AudioContext());
    } catch {
      return;
    }
    if (this.#graph.context.state !== 'running') this.#graph.context.resume().catch(() => {});
    this.setVolumes(this.#volumes.effects, this.#volumes.music);
  }

  /** From 0 to 1. Squared, since the ear hears ratios. */
  setVolumes(effects: number, music: number): void {
    this.#volumes = { effects, music };
    if (!this.#graph) return;
    const { currentTime } = this.#graph.context;
    this.#graph.effects.gain.setTargetAtTime(effects ** 2, currentTime, ATTACK_SECONDS);
    this.#graph.music.gain.setTargetAtTime(music ** 2, currentTime, FADE_SECONDS);
  }

  /** Called on every frame with the music that ought to be playing. */
  setMusic(next: Music | null): void {
    if (!this.#graph || next === this.#playing) return;
    this.#fadeOutMusic();
    this.#playing = next;
    const { context, music } = this.#graph;
    const level = new GainNode(context);
    level.connect(music);
    const stop = next?.(level);
    this.#fadeOutMusic = () => {
      level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      setTimeout(() => {
        stop?.();
        level.disconnect();
      }, FADED_MS);
    };
  }

  /** `cents` transposes it. */
  play(sound: Sound, cents = 0): void {
    const graph = this.#graph;
    if (graph?.context.state !== 'running' || this.#volumes.effects === 0) return;
    const now = graph.context.currentTime;
    if (now < (this.#silentUntil.get(sound) ?? 0) || this.#voices + sound.tones.length > MAX_VOICES) return;
    this.#silentUntil.set(sound, now + sound.cooldownSeconds);
    const detune = cents + (Math.random() * 2 - 1) * sound.detuneCents;
    this.#voices += sound.tones.length;
    for (const tone of sound.tones) {
      voice(graph.effects, tone, now + (tone.delaySeconds ?? 0), detune, () => this.#voices--);
    }
  }
}

function buildGraph(context: AudioContext): Graph {
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 12 });
  limiter.connect(context.destination);
  const effects = new GainNode(context, { gain: 0 });
  const music = new GainNode(context, { gain: 0 });
  effects.connect(limiter);
  music.connect(limiter);
  addEcho(effects, limiter, 0.19, 0.26);
  return { context, effects, music };
}
