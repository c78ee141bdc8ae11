/** What Crypt Shuffle sounds like. Everything that has a pitch is in A minor. */

import type { Ambience, Sound, Tone } from '../../../engine/host/mixer.ts';
import type { CryptEvent } from '../rules/world.ts';

function glide(wave: Tone['wave'], fromHertz: number, toHertz: number, seconds: number, gain: number): Tone {
  return { wave, fromHertz, toHertz, seconds, gain };
}

function arpeggio(notes: number[], gapSeconds: number, seconds: number, gain: number): Tone[] {
  return notes.map((hertz, index) => ({
    ...glide('triangle', hertz, hertz, seconds, gain),
    delaySeconds: index * gapSeconds,
  }));
}

export const SOUNDS: Record<CryptEvent | 'shot' | 'levelUp' | 'gameOver', Sound> = {
  shot: { tones: [glide('sine', 880, 440, 0.09, 0.07)], restSeconds: 0.09, detuneCents: 60 },
  hit: { tones: [glide('triangle', 330, 150, 0.07, 0.16)], restSeconds: 0.07, detuneCents: 150 },
  kill: { tones: [glide('triangle', 220, 55, 0.2, 0.28)], restSeconds: 0.09, detuneCents: 200 },
  pickup: { tones: arpeggio([1318.5, 1760], 0.045, 0.16, 0.08), restSeconds: 0.11, detuneCents: 15 },
  hurt: { tones: [glide('sawtooth', 130, 48, 0.24, 0.22)], restSeconds: 0.18, detuneCents: 80 },
  levelUp: { tones: arpeggio([440, 523.3, 659.3, 880], 0.08, 0.7, 0.16), restSeconds: 0.4, detuneCents: 0 },
  gameOver: { tones: arpeggio([329.6, 261.6, 220, 110], 0.24, 1.6, 0.24), restSeconds: 1, detuneCents: 0 },
};

/** Two roots a shade off the octave, which beat slowly, under a chord whose notes come and go. */
export const AMBIENCE: Ambience = [
  { hertz: 55, gain: 0.16, swellSeconds: 13 },
  { hertz: 110.3, gain: 0.09, swellSeconds: 17 },
  { hertz: 164.8, gain: 0.05, swellSeconds: 23 },
  { hertz: 261.6, gain: 0.022, swellSeconds: 31 },
];
