/**
 * The drawings of the creatures and the scroll, in the notation of brush.ts, with the origin at the body's
 * centre. Enemies are black with a pale outline, and the Seeker is white with a black outline, so that a
 * player can tell them apart without colour.
 */

import type { ArchetypeId } from '../rules/archetypes.ts';
import type { Drawing } from './brush.ts';

export type CreatureId = ArchetypeId | 'seeker' | 'scroll';

export const FEET_Y = 7;

const enemy = (strokes: string): Drawing => ({ strokes, outline: 'bone' });

export const CREATURE_ART: Readonly<Record<CreatureId, Drawing>> = {
  seeker: {
    outline: 'ink',
    strokes: `
      both ink 2 6 1.3, 2.8 7.6 1.3
      white 0 -1 3.4, 0 2.6 4
      both white 1.5 0 2.6, 4.8 5.6 1.1; 0 5.8 1.2
      both white 3 -0.6 1.6, 6.2 2.4 1.3
      blue 0 0 0.6, 0 6.2 1
      ink -0.8 -3.6 2.9, 0.8 -3.6 2.9
      both gold 1.5 -3.2 0.85
      white -8 -5.4 0.5, 0 -7 1.7, 8 -5.4 0.5
      white 0 -8.6 3.2, 0.5 -12 2.1, 2.6 -15.4 1.2, 6 -15 0.3
      blue -3.2 -8.3 0.7, 0 -7.8 0.9, 3.2 -8.3 0.7`,
  },
  scroll: {
    outline: 'ink',
    strokes: `
      bone -4.5 2.5 2.4, 4.5 -2.5 2.4
      gold -6.8 3.8 1
      gold 6.8 -3.8 1
      green -1.2 -2.2 1, 1.2 2.2 1
      green 1.2 2.2 0.9, 0.4 4.4 0.7, 1.4 6 0.3`,
  },

  melee_charger: enemy(`
    both ink 3.6 3 2, 4 7.2 1.5
    ink -2.6 -1.5 5, 2.6 -1.5 5
    both ink 4 -5 2, 8.6 -6.6 1.7, 10 -10.6 1.1, 8 -14 0.2
    ink 0 -2 4.8, 0 3.2 3.8
    red -1.3 3.6 2.1, 1.3 3.6 2.1
    both ink 1.4 3.6 0.7
    both gold 1.5 -1.2 0.5, 4.2 -2.8 1.1`),
  ranged_sentinel: enemy(`
    both ink 1 0 1.4, 5 2.6 1.1, 6.2 7.8 0.4
    ink 0 0 1.5, 0 8 0.5
    ink 0 -5 5.8
    both ink 3.5 -5 3.6, 9.4 -5 0.3
    both ink 3 -9 1.4, 5.4 -13.4 0.2
    ink 0 -10 1.5, 0 -15 0.2
    bone -5.4 -5 0.3; 0 -5 2.9; 5.4 -5 0.3
    red 0 -5 2.4
    ink 0 -6.4 0.5, 0 -5 1, 0 -3.6 0.5`),
  tank_brute: enemy(`
    both ink 3.4 2 2.8, 4 6.8 2.5
    ink -4 -6.5 5.6, 4 -6.5 5.6
    ink 0 -2.5 6
    both ink 8 -7.5 3.8, 11 -2 2.5, 11 3.4 3.6
    ink 0 -11.5 3.8
    both violet 5.6 -10.4 0.4, 9 -9.4 1, 10.8 -6 0.3
    both violet 9 0.2 0.7, 13 0.2 0.7
    both orange 1 -10.6 0.6, 2.4 -11.4 0.9
    bone -2.6 -5.4 0.4, 0 -6 0.5, 2.6 -5.4 0.4
    both bone 2.6 -5.6 0.9, 3.4 -8.6 0.2`),
  fast_skitter: enemy(`
    both ink 2 -1 0.8, 5 -4 0.7; 7.4 -1.6 0.2
    both ink 2 0.6 0.8, 5.6 0 0.7; 7.4 3.4 0.2
    both ink 1.6 2 0.8, 4 3.2 0.7; 4.4 6.4 0.2
    ink 0 -2.4 2.6, 0 1 3.3
    both gold 0.8 1.4 0.5, 1.8 0.5 0.8`),
  exploder: enemy(`
    both ink 2.6 5 1.2, 3.4 7.4 1.1
    ink 0 0 6.2
    ink -1 -6.6 1.7, 1 -6.6 1.7
    ink 0 -8 0.7, 1 -11 0.6, 3.6 -12 0.5
    orange 4.4 -12.4 1.9
    gold 4.4 -12.4 1
    both orange 1.4 -0.6 0.6, 3.6 -2 1.1
    orange -3.4 2.4 0.3; -1.7 3.8 0.6; 0 2.6 0.6; 1.7 3.8 0.6; 3.4 2.4 0.3`),
  shield_bearer: enemy(`
    green 0 -12 1.2, 1 -15 1.3, 5 -15 0.2
    ink 0 -8.6 3.9
    both ink 5.4 -4 2.2, 5.4 1.4 2.4, 0 7.2 1.6
    ink -4 -3 3, 4 -3 3
    ink 0 0 5.6
    bone -2.2 -8.8 0.6, 2.2 -8.8 0.6
    both steel 0 -4.2 0.6; 5.6 -4.2 0.6; 5.4 1.6 0.6, 3.4 4.4 0.6, 0 7 0.6
    green 0 -2 0.4; 0 0.6 1.9; 0 4 0.4`),
  healer_drone: enemy(`
    both ink 1 -3 1.4, 6.6 -6.4 3.6, 10.4 -9 0.6
    both ink 1 -1 1.2, 5 1.6 2.4, 6.6 5.4 0.3
    ink 0 -6 2, 0 -2 2.4, 0 4 0.6
    both ink 0.6 -7 0.5, 1.6 -10.6 0.45, 3.6 -12 0.3
    both green 4.6 -6.2 0.7, 8.4 -6.2 0.7
    both green 6.5 -8.1 0.7, 6.5 -4.3 0.7
    both bone 0.9 -6 0.55`),
  mimic_shade: enemy(`
    ink 0 -3 3.6, 0 1.6 3.8
    both ink 2 0 2.4, 4.4 4 1.4, 3.8 8 0.2
    ink 0 3 2, 0.6 8.6 0.2
    both ink 3 -0.6 1.6, 6.6 0.6 1, 8.4 3.6 0.2
    ink -8 -5.4 0.5, 0 -7 1.7, 8 -5.4 0.5
    ink 0 -8.6 3.2, -0.5 -12 2.1, -2.6 -15.4 1.2, -6 -15 0.3
    violet -3 -8.3 0.6, 0 -7.8 0.9, 3 -8.3 0.6
    both pink 0.9 -2.8 0.5, 2.2 -3.8 0.85`),
  sniper: enemy(`
    ink 0 8 0.2; 0 3.6 1.7; 0 1 1
    ink 0 0 1, 0 -5.5 4, 1 -11 3, 4 -17.6 0.2
    both ink 1 -1 1.2, 5.6 -5 0.2
    ink 2 -6 1.4, 7 -10.6 0.2
    ink -1.6 -7 1.4, -4.6 -12.6 0.2
    steel 0 7 0.15; 0 3.6 0.8
    bone 0.6 -9.6 0.35, 1.4 -12.4 0.3, 2.8 -15.4 0.1
    bone -2.8 -5.4 0.2; 0 -5.4 1.7; 2.8 -5.4 0.2
    red 0 -5.4 1.2`),
  blinker: enemy(`
    ink 0 0 3, 1.4 4.4 1.8, -1 7.2 1, -4.6 6 0.2
    both ink 3 -5 2.4, 7 -8.4 1.5, 8 -13 0.2
    ink -1.4 -3.4 4, 1.4 -3.4 4
    both ink 2 1 0.9, 6 1.4 0.8; 7.4 4 0.2
    both teal 2.3 -3.6 1.6
    both ink 2.3 -4.5 0.35, 2.3 -2.7 0.35`),
  summoner: enemy(`
    ink 0 -4 4.6, 0 2.4 5.4
    both ink 3 0 3, 7.6 7 1; 0 7 1.2
    ink 0 -8 4.2, 0 -14.4 0.4
    both ink 4 -4 2.2, 9 -3.4 1.4, 10.4 -8 0.9
    both green 10.4 -10.4 1.5, 10.8 -14 0.2
    both green 1.5 -7.4 0.8
    both red 0 3.4 0.8, 4.6 1.8 0.8
    both bone 0.9 1.4 1, 3.8 0.2 1.3`),
  censer: enemy(`
    ink 0 -13.4 1.8
    ink 0 -12 0.7; 0 -9 1.2; 0 -4 4.6
    ink -2 -0.6 5, 2 -0.6 5
    ink 0 4 1.6, 0 6.6 1.2
    ink -3 7.2 0.9, 3 7.2 0.9
    both ink 6 -2 0.9, 9.4 -3.4 0.8, 9.6 -7 0.6, 7.4 -7.6 0.3
    gold -6.2 -1.6 0.6, 0 -0.8 0.8, 6.2 -1.6 0.6
    both pink 1.7 -4.6 0.9
    both pink 3.2 1.8 0.8
    pink 0 2.4 0.8`),
};
