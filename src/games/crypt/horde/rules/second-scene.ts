/**
 * The scene of Horde's second rules. Replays depend on every value here and in the wave table, so each value
 * is written out instead of being taken from a default that may change.
 */

import type { Scene } from '../../scenes/knobs.ts';
import { readWaves } from '../../scenes/waves/read-waves.ts';
import WAVES from './second-waves.csv?raw';

export const SECOND_SCENE: Scene = {
  rules: 2,
  minute: 0,
  enemies: 8000,
  layout: 'even',
  clearing: 260,
  bruteShare: 0,
  spawnInterval: 'ramp',
  schedule: [],
  waves: readWaves(WAVES),
  topUp: false,
  crowding: false,
  solid: true,
  viewScale: 1.5,
  drawBack: false,
  wrap: true,
  spreadFire: true,
  cardPacing: true,

  level: 1,
  scythe: 0,
  circle: 0,
  strike: 0,
  boots: 0,
  skin: 0,
  split: 0,
  without: 'none',
  barrage: false,

  invulnerable: false,
  pilot: 'bot',
  skill: 'master',
  cards: 'best',
  screen: 'auto',

  'crawler.hp': 48,
  'crawler.speed': 62,
  'crawler.radius': 11,
  'crawler.damage': 1,
  'crawler.xp': 1,
  'brute.hp': 2000,
  'brute.speed': 20,
  'brute.radius': 18,
  'brute.damage': 5,
  'brute.xp': 1,
  'player.hp': 100,
  'player.speed': 110,
  'player.damage': 26,
  'player.fireInterval': 0.0036,
  'player.range': 100,
  'player.magnet': 80,
  'shot.speed': 720,
  'levels.first': 620,
  'levels.growth': 1.03,
  'scythe.amount': 5,
  'circle.amount': 25,
  'strike.amount': 1.12,
  'skin.amount': 1,
  'boots.amount': 1.08,
  'split.amount': 25,
};
