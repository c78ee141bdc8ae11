/** Grimoire's sound effects, and its music in the Dorian mode. */

import { music, type Piece } from '../../../engine/audio/music.ts';
import { arpeggio, glide, type Sound, sound } from '../../../engine/audio/sound.ts';
import type { GrimoireEvent } from '../rules/world.ts';

export const SOUNDS: Readonly<Record<GrimoireEvent | 'pageTurn', Sound>> = {
  cast: sound(0.08, 30, glide('triangle', 494, 880, 0.11, 0.1), glide('noise', 2000, 4200, 0.08, 0.1)),
  hit: sound(0.06, 200, glide('triangle', 300, 140, 0.07, 0.16)),
  blocked: sound(0.1, 60, glide('square', 1500, 1300, 0.04, 0.04)),
  kill: sound(0.07, 250, glide('noise', 3400, 700, 0.16, 0.45)),
  blast: sound(0.12, 150, glide('noise', 900, 120, 0.3, 0.7)),
  boom: sound(0.12, 100, glide('sine', 110, 36, 0.35, 0.45), glide('noise', 500, 90, 0.3, 0.6)),
  splash: sound(0.12, 200, glide('noise', 1500, 900, 0.04, 0.1)),
  mend: sound(0.5, 0, glide('sine', 660, 990, 0.25, 0.06)),
  dart: sound(0.12, 200, glide('sine', 420, 240, 0.09, 0.08)),
  blink: sound(0.15, 100, glide('sine', 1400, 300, 0.16, 0.1)),
  dash: sound(0.1, 80, glide('noise', 900, 4000, 0.16, 0.36)),
  hurt: sound(0.16, 80, glide('sawtooth', 180, 70, 0.2, 0.2)),
  scroll: sound(0.1, 0, ...arpeggio([659, 988], 0.06, 0.25, 0.12)),
  cleared: sound(1, 0, ...arpeggio([330, 392, 494, 659], 0.1, 1, 0.16)),
  death: sound(1, 0, ...arpeggio([330, 247, 196, 82], 0.2, 1.5, 0.22)),
  pageTurn: sound(0.5, 50, { ...glide('noise', 900, 5200, 0.6, 0.5), attackSeconds: 0.25 }),
};

const READING: Piece = {
  name: 'Marginalia',
  beatsPerMinute: 72,
  rootHertz: 82.41,
  scale: [0, 2, 3, 5, 7, 9, 10],
  chords: [0, 3, 6, 4],
  parts: [
    { plays: 'arpeggio', wave: 'triangle', octave: 2, rhythm: 'xxxxxx', beats: 2, gain: 0.09 },
    { plays: 'chord', wave: 'sine', octave: 1, rhythm: 'x', beats: 7, gain: 0.1, swells: true },
  ],
};

const FIGHTING: Piece = {
  ...READING,
  name: 'The Hungry Page',
  beatsPerMinute: 104,
  parts: [
    ...READING.parts,
    { plays: 'root', wave: 'triangle', octave: 0, rhythm: 'x..x.xx..x.x', beats: 1, gain: 0.28 },
    { plays: 'melody', wave: 'square', octave: 2, rhythm: 'x..x.xx.....', beats: 1.6, gain: 0.045 },
    { plays: 'drum', wave: 'noise', octave: 5, rhythm: '...x.x...x..', beats: 0.25, gain: 0.16 },
  ],
};

export const MUSIC = { reading: music(READING), fighting: music(FIGHTING) };
