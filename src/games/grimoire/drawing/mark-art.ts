/** The marks that lie flat on the page, in the notation of brush.ts. Each is tinted when it is drawn. */

import type { Tileset } from '../rules/tilesets.ts';
import type { Drawing } from './brush.ts';

export const STAINS = ['blot', 'splash', 'spatter'] as const;
export type MarkId = `${Tileset} hazard` | (typeof STAINS)[number];

const mark = (strokes: string): Drawing => ({ strokes });

export const MARK_ART: Readonly<Record<MarkId, Drawing>> = {
  'acid hazard': mark(`
    white -3.6 1 0.15, -3 -1.4 0.4, -0.8 -2.2 0.5, 1.2 -0.6 0.4, 1.4 1 0.15
    white 2.4 3.2 0.15, 3.4 1.8 0.35, 4.6 3.2 0.15`),
  'bubblegum hazard': mark(
    'white 0 0 0.2, 1.2 0.6 0.4, 0 2 0.5, -2.2 0 0.55, 0.2 -2.6 0.55, 3.4 0 0.45, 2 3.6 0.15',
  ),
  'dungeon hazard': mark(`
    both white 3.4 -1 1.4, 3.4 -6 0.1
    both white 3.4 5.4 1.4, 3.4 0.8 0.1`),
  'flames hazard': mark(`
    white -1 3 0.3, -2.4 0.8 0.8, -0.8 -1.6 0.6, -1.2 -4.4 0.1
    white 1.4 3.4 0.3, 2.8 1.6 0.6, 2.2 -1.4 0.1`),
  'forest hazard': mark(`
    white -5.4 2.6 0.2, -2 -0.6 0.6, 2 0.8 0.6, 5.4 -2.4 0.2
    white -2.6 -0.4 0.6, -3.8 -3.2 0.1
    white 0 0 0.6, -0.6 3 0.1
    white 2.4 0.6 0.6, 2 -2.6 0.1`),
  'frozen hazard': mark(`
    white -4 3 0.1, 0 -0.6 0.5, 4 -4.2 0.1
    white 0 3.2 0.1, 2 1.4 0.35, 4 -0.4 0.1`),
  'honey hazard': mark('both white 0 -4 0.35; 3.5 -2 0.35; 3.5 2 0.35; 0 4 0.35'),
  'ocean hazard': mark(
    'white -5.4 1.4 0.1, -2.6 1 0.45, 0 -1.4 0.6, 2.4 -1.8 0.4; 1.6 0 0.4, 3 1.3 0.4, 5.6 1.4 0.1',
  ),
  'rocky hazard': mark(`
    white -4.8 0 0.2; -3.6 -2.6 0.4; -1.2 -3 0.4; 0 -0.6 0.2
    white 0.6 3.6 0.2; 1.8 1.4 0.4; 3.8 1.6 0.4; 4.6 3.6 0.2
    white -2.6 3 0.5
    white 3 -2.6 0.45`),
  'techy hazard': mark('white 1.8 -5 0.1; -2 0.6 0.65; 2 -0.6 0.65; -1.8 5 0.1'),

  blot: mark(`
    white -1 0 4.6, 1.6 0.6 4
    white 0 0 3, 5.6 -4.4 0.7, 8.4 -6.6 1.3
    white 0 0 3, -6.6 3 0.7, -9 4.2 1
    white 0 0 3, 2.6 7.6 0.8
    white -4.6 -7 1
    white 9.6 3 0.7`),
  splash: mark(`
    white -3 0 3.4, 2 0 4
    white 2 0 3, 8 -2.4 0.6, 12 -3.6 1.2
    white 2 0 3, 9 3.6 0.6
    white 0 0 2.6, 3 -7.4 0.6
    white -8 -2.6 0.9
    white 12.6 5.4 0.8`),
  spatter: mark(`
    white 0 0 3.6, -2 1.6 3
    white 5.6 -2.6 1.7
    white -5 -5 1.3
    white 3.4 6 1.1
    white -8.4 3 0.8
    white 0 0 2, 1 -6 0.5, 1.6 -8.6 0.9`),
};
