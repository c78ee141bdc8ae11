/** Synthesised sound: short effects from a bounded pool of voices, over a steady bed. */

/** A tone that glides and dies away. */
export interface Tone {
  readonly wave: OscillatorType;
  readonly fromHertz: number;
  readonly toHertz: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
}

export interface Sound {
  readonly tones: readonly Tone[];
  /** Asked for again sooner than this, it stays silent: a hundred kills in a tick sound like one. */
  readonly restSeconds: number;
  /** Each playing is out of tune by up to this, so that repeats do not drill. */
  readonly detuneCents: number;
}

/** Low tones that swell and sink, each at its own pace. */
export type Ambience = readonly {
  readonly hertz: number;
  readonly gain: number;
  readonly swellSeconds: number;
}[];

const MAX_VOICES = 12;
const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;
const FADE_SECONDS = 0.15;

interface Graph {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly bed: GainNode;
}

export class Mixer {
  readonly #ambience: Ambience;
  readonly #restsUntil = new Map<Sound, number>();
  #graph: Graph | null = null;
  #volumes = { effects: 0, ambience: 0 };
  #voices = 0;

  constructor(ambience: Ambience) {
    this.#ambience = ambience;
    // Browsers start sound only from a gesture, and the system may suspend it again at any time.
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, () => this.wake(), true);
  }

  /** Does nothing before the page's first gesture, or where there is no audio. */
  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    try {
      this.#graph ??= buildGraph(new AudioContext(), this.#ambience);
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
    this.#graph.bed.gain.setTargetAtTime(ambience ** 2, currentTime, FADE_SECONDS);
  }

  play(sound: Sound): void {
    const graph = this.#graph;
    if (graph?.context.state !== 'running' || this.#volumes.effects === 0) return;
    const now = graph.context.currentTime;
    if (now < (this.#restsUntil.get(sound) ?? 0) || this.#voices + sound.tones.length > MAX_VOICES) return;
    this.#restsUntil.set(sound, now + sound.restSeconds);
    const detune = (Math.random() * 2 - 1) * sound.detuneCents;
    for (const tone of sound.tones) this.#voice(graph, tone, now + (tone.delaySeconds ?? 0), detune);
  }

  #voice(
    { context, effects }: Graph,
    { wave, fromHertz, toHertz, seconds, gain }: Tone,
    start: number,
    detune: number,
  ): void {
    const oscillator = new OscillatorNode(context, { type: wave, detune });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency
      .setValueAtTime(fromHertz, start)
      .exponentialRampToValueAtTime(toHertz, start + seconds);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, start + seconds);
    oscillator.connect(envelope).connect(effects);
    oscillator.onended = () => {
      this.#voices--;
      envelope.disconnect();
    };
    this.#voices++;
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}

function buildGraph(context: AudioContext, ambience: Ambience): Graph {
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 12 });
  limiter.connect(context.destination);
  const effects = new GainNode(context, { gain: 0 });
  const bed = new GainNode(context, { gain: 0 });
  effects.connect(limiter);
  bed.connect(limiter);

  // A dull echo, for the sound of a stone room.
  const echo = new DelayNode(context, { delayTime: 0.19 });
  const damping = new BiquadFilterNode(context, { frequency: 1400 });
  const decay = new GainNode(context, { gain: 0.26 });
  effects.connect(echo).connect(damping).connect(decay).connect(echo);
  decay.connect(limiter);

  for (const { hertz, gain, swellSeconds } of ambience) {
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
    const level = new GainNode(context, { gain: gain * 0.6 });
    const swell = new OscillatorNode(context, { frequency: 1 / swellSeconds });
    swell.connect(new GainNode(context, { gain: gain * 0.4 })).connect(level.gain);
    tone.connect(level).connect(bed);
    tone.start();
    swell.start();
  }
  return { context, effects, bed };
}
