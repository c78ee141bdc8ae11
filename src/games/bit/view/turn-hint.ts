/** The hint to turn a phone sideways. In portrait the picture fills only a quarter of the screen. */

import { html } from 'lit-html';
import { pixelIcon } from '../../../app/ui/pixel-icon.ts';

/** An upright phone, an arrow, and the phone on its side. */
const ART = [
  '................',
  '+++++++.###.....',
  '+.....+....#....',
  '+.....+.....#...',
  '+.....+.....#...',
  '+.....+...#####.',
  '+.....+....###..',
  '+.....+.....#...',
  '+...............',
  '+..#############',
  '+..#.........###',
  '+..#.........###',
  '++.#.........#.#',
  '++.#.........###',
  '...#.........###',
  '...#############',
].join(' ');

/** hud.css shows the hint only on an upright touch screen. */
export const TURN_HINT = html`<p class="turn-hint">${pixelIcon(ART)} Turn your phone sideways for a larger picture.</p>`;
