/** Synthesised sound: short effects from a bounded pool of voices, over a bed. */

import type { Sound } from './sound.ts';
import { ATTACK_SECONDS, addEcho, type Bed, voice } from './synth.ts';

const MAX_VOICES = 12;
const FADE_SECONDS = 0.15;
/** By when a bed that is fading out can no longer be heard. */
const FADED_MS = 1200;

interface Graph {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly beds: GainNode;
}

export class Mixer {
  readonly #restsUntil = new Map<Sound, number>();
  #graph: Graph | null = null;
  #volumes = { effects: 0, ambience: 0 };
  #voices = 0;
  #bed: Bed | null = null;
  #fadeOutBed = () => {};

  constructor() {
    // Browsers start sound only from a gesture, and the system may suspend it again at any time.
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, () => this.wake(), true);
  }

  /** Does nothing before the page's first gesture, or where there is no audio. */
  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.#graph ??= buildGraph(new AudioContext());
    } catch {
      return;
    }
    if (this.#graph.context.state !== 'running') this.#graph.context.resume().catch(() => {});
    this.setVolumes(this.#volumes.effects, this.#volumes.ambience);
  }

  /** From 0 to 1. Squared, since the ear hears ratios. */
  setVolumes(effects: number, ambience: number): void {
    this.#volumes = { effects, ambience };
    if (!this.#graph) return;
    const { currentTime } = this.#graph.context;
    this.#graph.effects.gain.setTargetAtTime(effects ** 2, currentTime, ATTACK_SECONDS);
    this.#graph.beds.gain.setTargetAtTime(ambience ** 2, currentTime, FADE_SECONDS);
  }

  /** Called on every frame with the bed that ought to be playing. */
  setBed(bed: Bed | null): void {
    if (!this.#graph || bed === this.#bed) return;
    this.#fadeOutBed();
    this.#bed = bed;
    const { context, beds } = this.#graph;
    const level = new GainNode(context);
    level.connect(beds);
    const stop = bed?.(level);
    this.#fadeOutBed = () => {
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
    if (now < (this.#restsUntil.get(sound) ?? 0) || this.#voices + sound.tones.length > MAX_VOICES) return;
    this.#restsUntil.set(sound, now + sound.restSeconds);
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
  const beds = new GainNode(context, { gain: 0 });
  effects.connect(limiter);
  beds.connect(limiter);
  addEcho(effects, limiter, 0.19, 0.26);
  return { context, effects, beds };
}
