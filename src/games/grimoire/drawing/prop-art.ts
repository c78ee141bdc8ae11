/**
 * Each tileset's prop, in the notation of brush.ts, with the origin at the centre of its tile. A prop's base
 * fills the tile, which is solid. Props use middle tones and have no face or pale outline, so that no prop
 * can be mistaken for a creature.
 */

import type { Tileset } from '../rules/tilesets.ts';
import type { Drawing } from './brush.ts';

const prop = (strokes: string): Drawing => ({ strokes, outline: 'sepia' });

export const PROP_ART: Readonly<Record<Tileset, Drawing>> = {
  // A flask.
  acid: prop(`
    stone -5.2 5 2.3, 5.2 5 2.3
    both stone 0 -4 2.2, 4.8 4.2 2.4
    stone 0 -9 2.2, 0 3 3
    wood 0 -12 1.5, 0 -10 1.5
    stone -2.4 -9.6 1, 2.4 -9.6 1
    moss -4.8 4.9 1.7, 4.8 4.9 1.7
    moss -3.2 2.2 1.6, 3.2 2.2 1.6
    cream -1 -7.4 0.35, -1.2 -3.4 0.5, -3.2 0.4 0.2`),
  // A tiered cake.
  bubblegum: prop(`
    wood -5 4.6 2.7, 5 4.6 2.7
    wood -3.4 -0.6 2.6, 3.4 -0.6 2.6
    wood -1.4 -5.4 2.4, 1.4 -5.4 2.4
    rose -6.4 2.8 1.1, -3.2 3.6 1.3, 0 2.8 1.1, 3.2 3.6 1.3, 6.4 2.8 1.1
    rose -4.8 -2.4 1.1, -2 -1.6 1.3, 1 -2.4 1.1, 4.8 -1.8 1.2
    rose -2.6 -6.8 1.2, 0 -6.4 1.5, 2.6 -6.8 1.2
    cream 0 -8.6 1.5, 0.6 -11.4 0.2`),
  // A pillar with a candle.
  dungeon: prop(`
    slate -5.6 5.6 1.8, 5.6 5.6 1.8
    both slate 2 -4 2.6, 2 3 2.6
    stone -5.2 -5.2 1.6, 5.2 -5.2 1.6
    stone -5 3.6 1.1, 5 3.6 1.1
    both sepia 1.7 -2.6 0.4, 1.7 2 0.4
    sepia -4 -3.6 0.3, 4 -3.6 0.3
    cream 0 -7.4 1.3, 0 -9.6 1.3
    gold 0 -12.2 1.2, 0.4 -15.4 0.1`),
  // A brazier.
  flames: prop(`
    orange 0 -4 4.2, -0.8 -8.6 2.4, 1.2 -14 0.2
    both orange 3.4 -3 2.2, 5.4 -8.6 0.2
    gold 0 -3.4 2.4, 0.4 -8.6 0.2
    slate -5.4 6.2 1.2, 5.4 6.2 1.2
    slate 0 2 2, 0 5.4 2.6
    slate -6.4 -1.6 1.2, 0 0.6 3, 6.4 -1.6 1.2
    stone -6.6 -2 0.9, 6.6 -2 0.9`),
  // A tree.
  forest: prop(`
    wood 0 0 2, 0 6 2.2
    both wood 1 5.4 1.6, 5.4 7 0.5
    both pine 3.6 -1.6 4.2
    pine 0 -7 5.4
    moss -1.4 -8.2 3.4
    moss -4.4 -2.8 2.6
    moss 2.8 -3.4 2.2`),
  // Crystals.
  frozen: prop(`
    frost -3.4 5.4 2.2; -5.4 -1.4 2.1; -6.6 -5.6 0.1
    frost 3.4 5.4 2.2; 5.4 0.6 2; 6.8 -3.2 0.1
    slate 0 5 3.2; 0 -7 3.2; 0 -13.4 0.3
    frost -0.9 5 2.2; -0.9 -7 2.1; 0 -13 0.2
    cream -1.6 2 0.2, -1.6 -7 0.45
    cream -5.6 6.4 1, -2 5.8 1.5, 2 6.2 1.2, 5.6 6.4 1`),
  // A hive.
  honey: prop(`
    straw -5.2 5 2.3, 5.2 5 2.3
    straw -5 1 2.3, 5 1 2.3
    straw -3.8 -2.8 2.3, 3.8 -2.8 2.3
    straw -1.6 -6.4 2.3, 1.6 -6.4 2.3
    wood -6.8 2.8 0.2, 0 3.4 0.5, 6.8 2.8 0.2
    wood -6 -1.2 0.2, 0 -0.6 0.5, 6 -1.2 0.2
    wood -4.2 -4.9 0.2, 0 -4.3 0.5, 4.2 -4.9 0.2
    sepia 0 5 1.3, 0 6.2 1.3`),
  // A rock with kelp.
  ocean: prop(`
    pine -3 0 1.2, -5 -4.6 1.4, -3 -8.6 1, -4.6 -12.4 0.2
    moss 1 0 1.2, 2.6 -5 1.5, 0.6 -9.6 1.1, 2.2 -14 0.2
    pine 4.6 1 1, 6.4 -3 1.1, 5.4 -7.4 0.2
    slate -3.2 3.2 4.2, 3.6 3.6 3.8
    stone -3.2 1.6 2.6, 2 1.8 2
    cream 4.4 4.6 0.6
    cream 2.6 5.6 0.45`),
  // A cairn.
  rocky: prop(`
    slate -3.8 3.8 3.6, 4 4 3.4
    stone -4 2.8 2.6, 3.2 2.8 2.2
    slate -2.4 -2.4 2.9, 2.6 -2 2.6
    stone -2.6 -3.2 2, 1.8 -3 1.7
    slate -0.6 -7.4 2.3, 1 -7.4 2.1
    stone -0.8 -8 1.5, 0.6 -8 1.3`),
  // A gear.
  techy: prop(`
    slate -5.6 6 1.4, 5.6 6 1.4
    straw 0 -8.2 1.4, 0 4.2 1.4
    straw -6.2 -2 1.4, 6.2 -2 1.4
    both straw -4.4 -6.4 1.4, 4.4 2.4 1.4
    straw 0 -2 5.4
    wood 0 -2 3.6
    both straw -2.4 -4.4 0.6, 2.4 0.4 0.6
    slate 0 -2 1.5`),
};
