/** Sounds as rows of data, and the short ways to write them. */

/** A tone that glides and dies away. Noise has no pitch, so its band glides instead. */
export interface Tone {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly fromHertz: number;
  readonly toHertz: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  /** How long it takes to swell. Without it, the tone is struck. */
  readonly attackSeconds?: number;
}

export interface Sound {
  readonly tones: readonly Tone[];
  /** Asked for again sooner than this, it stays silent: a hundred kills in a tick sound like one. */
  readonly cooldownSeconds: number;
  /** Each playing is out of tune by up to this, so that repeats do not sound mechanical. */
  readonly detuneCents: number;
}

export function glide(
  wave: Tone['wave'],
  fromHertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
): Tone {
  return { wave, fromHertz, toHertz, seconds, gain };
}

export function arpeggio(notes: number[], gapSeconds: number, seconds: number, gain: number): Tone[] {
  return notes.map((hertz, index) => ({
    ...glide('triangle', hertz, hertz, seconds, gain),
    delaySeconds: index * gapSeconds,
  }));
}

export function sound(cooldownSeconds: number, detuneCents: number, ...tones: Tone[]): Sound {
  return { tones, cooldownSeconds, detuneCents };
}
