/** Typerogue's sound effects, and a piece of music for each floor. */

import { music, type Piece } from '../../../engine/audio/music.ts';
import { arpeggio, glide, type Sound, sound } from '../../../engine/audio/sound.ts';
import type { TyperogueEvent } from '../rules/world.ts';

export const SOUNDS: Readonly<Partial<Record<TyperogueEvent | 'choice' | 'victory' | 'gameOver', Sound>>> & {
  word: Sound;
} = {
  letter: sound(0.015, 25, glide('noise', 3200, 1800, 0.035, 0.3), glide('triangle', 440, 392, 0.05, 0.09)),
  typo: sound(0.04, 20, glide('square', 117, 98, 0.1, 0.1)),
  erase: sound(0.02, 40, glide('noise', 900, 500, 0.04, 0.25)),
  word: sound(0.05, 0, ...arpeggio([587.3, 880], 0.04, 0.16, 0.14)),
  block: sound(0.05, 0, glide('square', 1175, 880, 0.12, 0.06), glide('noise', 5000, 2500, 0.14, 0.3)),
  shatter: sound(0.2, 100, glide('noise', 4000, 600, 0.35, 0.4)),
  attack: sound(0.3, 50, glide('sawtooth', 98, 196, 0.28, 0.13)),
  hurt: sound(0.12, 80, glide('sawtooth', 150, 45, 0.3, 0.26), glide('noise', 700, 150, 0.25, 0.6)),
  absorbed: sound(0.1, 60, glide('triangle', 294, 587, 0.18, 0.2)),
  pickup: sound(0.2, 0, ...arpeggio([880, 1175, 1760], 0.06, 0.3, 0.13)),
  cast: sound(0.1, 30, glide('sine', 220, 1320, 0.35, 0.2), glide('noise', 600, 6000, 0.4, 0.3)),
  fizzle: sound(0.1, 30, glide('triangle', 196, 131, 0.1, 0.14)),
  comboStep: sound(0.2, 0, ...arpeggio([1175, 1397, 1760], 0.05, 0.22, 0.09)),
  scramble: sound(0.3, 0, glide('sine', 1200, 200, 0.4, 0.16)),
  phase: sound(0.5, 0, glide('sawtooth', 73, 55, 1.1, 0.3), glide('sawtooth', 104, 78, 1.1, 0.2)),
  revive: sound(0.5, 0, ...arpeggio([294, 440, 587, 880], 0.09, 0.8, 0.18)),
  slain: sound(0.5, 0, glide('noise', 2400, 120, 0.9, 0.7), glide('triangle', 196, 49, 0.7, 0.3)),
  choice: sound(0.05, 0, glide('triangle', 440, 587, 0.09, 0.14)),
  victory: sound(1, 0, ...arpeggio([293.7, 370, 440, 587.3, 740], 0.14, 1.6, 0.18)),
  gameOver: sound(1, 0, ...arpeggio([220, 174.6, 146.8, 73.4], 0.26, 1.6, 0.24)),
};

export const PIECES: readonly Piece[] = [
  {
    name: 'The Warrens',
    beatsPerMinute: 84,
    rootHertz: 73.42,
    scale: [0, 2, 3, 5, 7, 9, 10],
    chords: [0, 0, 6, 4],
    parts: [
      { plays: 'chord', wave: 'sawtooth', octave: 1, rhythm: 'x', beats: 7, gain: 0.05, swells: true },
      { plays: 'root', wave: 'triangle', octave: 0, rhythm: 'x..xx...', beats: 2, gain: 0.3 },
      { plays: 'melody', wave: 'square', octave: 2, rhythm: 'x.xx.x..', beats: 2, gain: 0.06 },
      { plays: 'drum', wave: 'sine', octave: 0.6, rhythm: 'x...x.x.', beats: 0.6, gain: 0.3 },
    ],
  },
  {
    name: 'The Ossuary',
    beatsPerMinute: 66,
    rootHertz: 65.41,
    scale: [0, 2, 3, 5, 7, 8, 11],
    chords: [0, 5, 3, 4],
    parts: [
      { plays: 'chord', wave: 'triangle', octave: 1, rhythm: 'x', beats: 7, gain: 0.13, swells: true },
      { plays: 'arpeggio', wave: 'sine', octave: 3, rhythm: 'xxxxxxxxxxxx', beats: 1.5, gain: 0.06 },
      {
        plays: 'melody',
        wave: 'sawtooth',
        octave: 2,
        rhythm: 'x..x.x',
        beats: 3.5,
        gain: 0.07,
        swells: true,
      },
      { plays: 'root', wave: 'sine', octave: 0, rhythm: 'x', beats: 8, gain: 0.34 },
    ],
  },
  {
    name: 'The Forge Throne',
    beatsPerMinute: 112,
    rootHertz: 82.41,
    scale: [0, 1, 3, 5, 7, 8, 10],
    chords: [0, 1, 0, 6],
    parts: [
      { plays: 'root', wave: 'sawtooth', octave: 0, rhythm: 'x.xxx.xxx.xxx.x.', beats: 0.8, gain: 0.15 },
      { plays: 'chord', wave: 'square', octave: 1, rhythm: 'x..x....', beats: 3, gain: 0.04 },
      { plays: 'melody', wave: 'sawtooth', octave: 2, rhythm: 'x..x..xx', beats: 2, gain: 0.08 },
      { plays: 'drum', wave: 'sine', octave: 0.6, rhythm: 'xxxx', beats: 0.6, gain: 0.34 },
      { plays: 'drum', wave: 'noise', octave: 4.5, rhythm: '.x.x', beats: 0.5, gain: 0.24 },
    ],
  },
];

export const FLOOR_MUSIC = PIECES.map(music);
