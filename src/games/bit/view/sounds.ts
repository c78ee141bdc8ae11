/** Bit's sound effects and music. */

import { music, type Piece } from '../../../engine/audio/music.ts';
import { arpeggio, glide, type Sound, sound } from '../../../engine/audio/sound.ts';
import { chapterOf } from '../rules/data.ts';
import type { BitEvent, BitWorld } from '../rules/world.ts';

export const SOUNDS: Readonly<Record<BitEvent | 'mutation' | 'victory', Sound>> = {
  shot: sound(0.06, 120, glide('square', 700, 210, 0.07, 0.05), glide('noise', 2600, 900, 0.05, 0.14)),
  hit: sound(0.05, 200, glide('noise', 1100, 300, 0.08, 0.5)),
  glance: sound(0.08, 100, glide('square', 1900, 1500, 0.04, 0.04)),
  kill: sound(0.07, 250, glide('noise', 800, 110, 0.22, 0.8), glide('sine', 150, 45, 0.16, 0.3)),
  splash: sound(0.1, 200, glide('noise', 1800, 1200, 0.04, 0.12)),
  spark: sound(0.1, 200, glide('sawtooth', 2400, 900, 0.06, 0.05)),
  burst: sound(0.12, 150, glide('noise', 500, 70, 0.3, 0.9)),
  dash: sound(0.08, 80, glide('noise', 500, 3200, 0.16, 0.4)),
  hurt: sound(0.15, 60, glide('sawtooth', 420, 70, 0.35, 0.26), glide('noise', 900, 200, 0.3, 0.7)),
  shrug: sound(0.15, 0, glide('triangle', 900, 1500, 0.2, 0.2)),
  heal: sound(0.2, 0, ...arpeggio([523, 784], 0.07, 0.25, 0.12)),
  death: sound(1, 0, glide('sawtooth', 300, 28, 1.5, 0.3)),
  land: sound(0.09, 300, glide('sine', 120, 50, 0.1, 0.26)),
  windUp: sound(0.25, 100, { ...glide('sawtooth', 140, 420, 0.5, 0.08), attackSeconds: 0.3 }),
  lunge: sound(0.12, 200, glide('noise', 2400, 500, 0.2, 0.3)),
  spit: sound(0.1, 200, glide('sine', 260, 620, 0.09, 0.13)),
  roar: sound(
    0.5,
    0,
    glide('sawtooth', 110, 49, 1.3, 0.3),
    glide('sawtooth', 156, 66, 1.3, 0.2),
    glide('noise', 700, 150, 1.2, 0.6),
  ),
  slam: sound(0.3, 40, glide('sine', 95, 32, 0.5, 0.6), glide('noise', 600, 90, 0.4, 1)),
  open: sound(0.3, 0, glide('noise', 200, 900, 0.6, 0.4), glide('triangle', 110, 165, 0.6, 0.16)),
  mutation: sound(0.3, 0, ...arpeggio([233, 277, 349], 0.1, 0.8, 0.14)),
  victory: sound(1, 0, ...arpeggio([233, 311, 392, 466, 622], 0.22, 2.2, 0.17)),
};

const HEARTBEAT = {
  plays: 'drum',
  wave: 'sine',
  octave: 0.4,
  rhythm: 'x.x.....x.x.....',
  beats: 0.5,
  gain: 0.4,
} as const;

const CELLAR_PIECE: Piece = {
  name: 'Under the Stairs',
  beatsPerMinute: 58,
  rootHertz: 58.27,
  scale: [0, 1, 3, 5, 6, 8, 10],
  chords: [0, 0, 1, 0],
  parts: [
    HEARTBEAT,
    { plays: 'melody', wave: 'sine', octave: 4, rhythm: '..x..x.x', beats: 2.5, gain: 0.05 },
    { plays: 'chord', wave: 'triangle', octave: 1, rhythm: 'x', beats: 7, gain: 0.06, swells: true },
    { plays: 'root', wave: 'noise', octave: 2.5, rhythm: 'x', beats: 8, gain: 0.2, swells: true },
  ],
  drones: [
    { hertz: 58.27, gain: 0.12, swellSeconds: 11 },
    { hertz: 82.4, gain: 0.05, swellSeconds: 19 },
  ],
};

const FLOODED_PIECE: Piece = {
  name: 'Standing Water',
  beatsPerMinute: 50,
  rootHertz: 51.91,
  scale: [0, 2, 4, 6, 8, 10],
  chords: [0, 1, 0, 5],
  parts: [
    { plays: 'drum', wave: 'sine', octave: 5, rhythm: '...x......x..x..', beats: 0.12, gain: 0.07 },
    { plays: 'melody', wave: 'triangle', octave: 2, rhythm: 'x..x..', beats: 4, gain: 0.13, swells: true },
    { plays: 'root', wave: 'sine', octave: 0, rhythm: 'x', beats: 7, gain: 0.34 },
    { plays: 'root', wave: 'noise', octave: 3.3, rhythm: 'x.', beats: 6, gain: 0.2, swells: true },
  ],
  drones: [
    { hertz: 51.91, gain: 0.1, swellSeconds: 9 },
    { hertz: 104.6, gain: 0.05, swellSeconds: 14 },
  ],
};

const BOSS_PIECE: Piece = {
  ...CELLAR_PIECE,
  name: 'Mother',
  beatsPerMinute: 132,
  chords: [0, 1, 0, 4],
  parts: [
    HEARTBEAT,
    { plays: 'root', wave: 'sawtooth', octave: 0, rhythm: 'x.xx.xx.x.xx.x.x', beats: 0.7, gain: 0.17 },
    { plays: 'arpeggio', wave: 'square', octave: 3, rhythm: 'xxxxxxxx', beats: 0.8, gain: 0.04 },
    { plays: 'drum', wave: 'noise', octave: 5, rhythm: '.x.x', beats: 0.4, gain: 0.24 },
  ],
};

const [BOSS_MUSIC, ...CHAPTER_MUSIC] = [BOSS_PIECE, CELLAR_PIECE, FLOODED_PIECE].map(music);

export function musicFor({ boss, sector, bit }: BitWorld) {
  return boss && bit.hp > 0 ? BOSS_MUSIC : CHAPTER_MUSIC[chapterOf(sector)];
}
