/** What Crypt Shuffle sounds like. Everything that has a pitch is in A minor. */

import { arpeggio, glide, type Sound, sound } from '../../../engine/audio/sound.ts';
import { drones } from '../../../engine/audio/synth.ts';
import type { CryptEvent } from '../rules/world.ts';

export const SOUNDS: Record<CryptEvent | 'shot' | 'levelUp' | 'gameOver', Sound> = {
  shot: sound(0.09, 60, glide('sine', 880, 440, 0.09, 0.07)),
  hit: sound(0.07, 150, glide('triangle', 330, 150, 0.07, 0.16)),
  kill: sound(0.09, 200, glide('triangle', 220, 55, 0.2, 0.28)),
  pickup: sound(0.11, 15, ...arpeggio([1318.5, 1760], 0.045, 0.16, 0.08)),
  hurt: sound(0.18, 80, glide('sawtooth', 130, 48, 0.24, 0.22)),
  levelUp: sound(0.4, 0, ...arpeggio([440, 523.3, 659.3, 880], 0.08, 0.7, 0.16)),
  gameOver: sound(1, 0, ...arpeggio([329.6, 261.6, 220, 110], 0.24, 1.6, 0.24)),
};

/** Two bass notes are slightly off an octave, so they beat slowly. A chord swells and fades above them. */
export const AMBIENCE = drones([
  { hertz: 55, gain: 0.16, swellSeconds: 13 },
  { hertz: 110.3, gain: 0.09, swellSeconds: 17 },
  { hertz: 164.8, gain: 0.05, swellSeconds: 23 },
  { hertz: 261.6, gain: 0.022, swellSeconds: 31 },
]);
