/** Describes sounds as data, with helpers for writing them briefly. */

/** A tone that glides in pitch and dies away. For noise, a band-pass filter glides instead. */
export interface Tone {
  readonly wave: Exclude<OscillatorType, 'custom'> | 'noise';
  readonly fromHertz: number;
  readonly toHertz: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delaySeconds?: number;
  /** How long the tone takes to reach full volume. By default it starts abruptly. */
  readonly attackSeconds?: number;
}

export interface Sound {
  readonly tones: readonly Tone[];
  /** The minimum time between two plays of the sound, so that a hundred events in a tick sound like one. */
  readonly cooldownSeconds: number;
  /** Each play is detuned at random by up to this much, so that repeats do not sound mechanical. */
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
