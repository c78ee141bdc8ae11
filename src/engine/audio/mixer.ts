/** Mixes synthesised sound: short effects from a limited pool of voices, played over music. */

import type { Sound } from './sound.ts';
import { ATTACK_SECONDS, addEcho, type Music, voice } from './synth.ts';

const MAX_VOICES = 12;
const FADE_SECONDS = 0.15;
/** The time after which music that is fading out can no longer be heard. */
const FADED_MS = 1200;
/**
 * The audio context is suspended after this long with nothing to play. An open sound device drains the
 * battery, and stops some systems from sleeping.
 */
const SILENCE_MS = 4000;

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
  #sleepTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the mixer itself suspended the audio context. The system can also suspend it. */
  #isAsleep = false;

  constructor() {
    // Browsers start sound only from a gesture, and the system may suspend it again at any time.
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, () => this.resume(), true);
  }

  /** Does nothing before the page's first gesture, while muted, or without Web Audio. */
  resume(): void {
    const { effects, music } = this.#volumes;
    if (navigator.userActivation?.hasBeenActive === false || effects + music === 0) return;
    try {
      this.#graph ??= buildGraph(new AudioContext());
    } catch {
      return;
    }
    this.#applyVolumes();
    this.#wake();
  }

  /** Both volumes are from 0 to 1. */
  setVolumes(effects: number, music: number): void {
    const before = this.#volumes;
    if (effects === before.effects && music === before.music) return;
    this.#volumes = { effects, music };
    this.#applyVolumes();
    if (before.effects + before.music === 0) this.resume();
    this.#followMusic();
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
    this.#followMusic();
  }

  play(sound: Sound, cents = 0): void {
    const graph = this.#graph;
    if (!graph || this.#volumes.effects === 0) return;
    // Drop effects while the system has audio suspended. They would queue up and then all play at once.
    if (graph.context.state !== 'running' && !this.#isAsleep) return;
    const now = graph.context.currentTime;
    if (now < (this.#silentUntil.get(sound) ?? 0) || this.#voices + sound.tones.length > MAX_VOICES) return;
    this.#wake();
    this.#silentUntil.set(sound, now + sound.cooldownSeconds);
    const detune = cents + (Math.random() * 2 - 1) * sound.detuneCents;
    this.#voices += sound.tones.length;
    for (const tone of sound.tones) {
      voice(graph.effects, tone, now + (tone.delaySeconds ?? 0), detune, () => this.#voices--);
    }
  }

  get #isMusicHeard(): boolean {
    return this.#playing !== null && this.#volumes.music > 0;
  }

  /** The volumes are squared, because perceived loudness is not linear in gain. */
  #applyVolumes(): void {
    if (!this.#graph) return;
    const { context, effects, music } = this.#graph;
    effects.gain.setTargetAtTime(this.#volumes.effects ** 2, context.currentTime, ATTACK_SECONDS);
    music.gain.setTargetAtTime(this.#volumes.music ** 2, context.currentTime, FADE_SECONDS);
  }

  #followMusic(): void {
    if (this.#isMusicHeard) this.#wake();
    else this.#sleepLater();
  }

  #wake(): void {
    const context = this.#graph?.context;
    if (context && (this.#isAsleep || context.state !== 'running')) context.resume().catch(() => {});
    this.#isAsleep = false;
    this.#sleepLater();
  }

  #sleepLater(): void {
    clearTimeout(this.#sleepTimer);
    if (this.#isMusicHeard) return;
    this.#sleepTimer = setTimeout(() => {
      this.#isAsleep = true;
      this.#graph?.context.suspend().catch(() => {});
    }, SILENCE_MS);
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
