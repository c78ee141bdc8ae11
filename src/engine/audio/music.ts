/** Procedural music. A piece sets the key, chords and rhythms, and its tunes are generated as it plays. */

import { createRandom, nextBelow } from '../math/random.ts';
import type { Tone } from './sound.ts';
import { addEcho, type Drone, drones, type Music, voice } from './synth.ts';

interface Part {
  /** `chord` plays the whole triad, and `arpeggio` climbs it. `drum` ignores the chord and falls in pitch. */
  readonly plays: 'root' | 'chord' | 'arpeggio' | 'melody' | 'drum';
  readonly wave: Tone['wave'];
  readonly octave: number;
  /** One bar, with a character for each equal step and an `x` for each note. */
  readonly rhythm: string;
  /** How many beats a note takes to die away. */
  readonly beats: number;
  readonly gain: number;
  readonly swells?: boolean;
}

export interface Piece {
  /** The name is also the seed of the piece's random tunes. */
  readonly name: string;
  readonly beatsPerMinute: number;
  readonly rootHertz: number;
  /** The notes of the scale, in semitones above the root. */
  readonly scale: readonly number[];
  /** For each bar of a phrase, the scale degree on which the bar's chord is built. */
  readonly chords: readonly number[];
  readonly parts: readonly Part[];
  readonly drones?: readonly Drone[];
}

const BEATS_PER_BAR = 4;
const TRIAD = [0, 2, 4];
const ARPEGGIO = [0, 2, 4, 7, 4, 2];
const MELODY_MOVES = [-2, -1, -1, 1, 1, 2];
/** The order in which two tunes are played. After the last phrase, both tunes are replaced. */
const FORM = 'aaba';
const DRUM_FALL = 0.35;
const SWELL_SHARE = 0.3;
/** The cutoff of the low-pass filter that softens square and sawtooth waves. */
const BRIGHTNESS_HERTZ = 2400;
const SCHEDULING = { everyMs: 250, aheadSeconds: 0.7 };

export function barSeconds({ beatsPerMinute }: Piece): number {
  return (BEATS_PER_BAR * 60) / beatsPerMinute;
}

/** A bar has the same tones on every call. A tone's delay counts from the start of the bar. */
export function tonesOfBar(piece: Piece, bar: number): Tone[] {
  const { name, chords, scale, rootHertz } = piece;
  const chord = chords[bar % chords.length];
  const phrase = Math.floor(bar / chords.length);
  const tune = `${Math.floor(phrase / FORM.length)}${FORM[phrase % FORM.length]}`;
  const random = createRandom(name, `${tune} ${bar % chords.length}`);

  return piece.parts.flatMap(({ plays, wave, octave, rhythm, beats, gain, swells }) => {
    const seconds = (beats * barSeconds(piece)) / BEATS_PER_BAR;
    const steps = [...rhythm].flatMap((mark, step) => (mark === 'x' ? [step] : []));
    // A bar of melody opens on a note of its chord and wanders from there.
    let wandered = TRIAD[nextBelow(random, TRIAD.length)];
    return steps.flatMap((step, count) => {
      if (count > 0) wandered += MELODY_MOVES[nextBelow(random, MELODY_MOVES.length)];
      const aboveChord = {
        root: [0],
        chord: TRIAD,
        arpeggio: [ARPEGGIO[count % ARPEGGIO.length]],
        melody: [wandered],
        drum: [-chord],
      }[plays];
      return aboveChord.map((above) => {
        const octaves = Math.floor((chord + above) / scale.length);
        const semitones = scale[chord + above - octaves * scale.length];
        const fromHertz = rootHertz * 2 ** (octave + octaves + semitones / 12);
        return {
          wave,
          fromHertz,
          toHertz: plays === 'drum' ? fromHertz * DRUM_FALL : fromHertz,
          seconds,
          gain,
          delaySeconds: (step / rhythm.length) * barSeconds(piece),
          attackSeconds: swells ? seconds * SWELL_SHARE : undefined,
        };
      });
    });
  });
}

export function music(piece: Piece): Music {
  return (output) => {
    const { context } = output;
    const filter = new BiquadFilterNode(context, { frequency: BRIGHTNESS_HERTZ });
    filter.connect(output);
    addEcho(filter, output, (barSeconds(piece) * 3) / 16, 0.38);
    const stopDrones = drones(piece.drones ?? [])(output);
    let bar = 0;
    let barStart = 0;
    const schedule = () => {
      // After a stall, continue from the next bar instead of playing all the missed bars at once.
      barStart = Math.max(barStart, context.currentTime);
      if (barStart > context.currentTime + SCHEDULING.aheadSeconds) return;
      for (const tone of tonesOfBar(piece, bar++)) voice(filter, tone, barStart + (tone.delaySeconds ?? 0));
      barStart += barSeconds(piece);
    };
    schedule();
    const timer = setInterval(schedule, SCHEDULING.everyMs);
    return () => {
      clearInterval(timer);
      stopDrones();
    };
  };
}
