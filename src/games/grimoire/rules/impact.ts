/** What a shot does to the enemy that it strikes: its element, and its impact and status tags. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { canSee, fits } from '../../../dungeon/walls.ts';
import { directionTo, ringOf } from '../../../engine/math/angles.ts';
import { nextBelow, nextDirection, nextFraction } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { addBlast, burst } from './blasts.ts';
import { tiles } from './data.ts';
import { afflict, exposureTo, healSeeker, suffers, wound } from './harm.ts';
import { launch } from './launching.ts';
import { ELEMENT_IDS, type Element, isImpact, type Tag } from './tags.ts';
import { type GrimoireWorld, MODES, partAt, type Status } from './world.ts';

interface Hit {
  readonly world: GrimoireWorld;
  readonly part: number;
  readonly element: Element;
  readonly direction: Direction;
  readonly enemy: number;
  readonly at: Point;
  /** The shot's damage, and the HP that it really took. */
  readonly damage: number;
  readonly taken: number;
}

type Effect = (hit: Hit) => void;

const CHAIN = { hops: 8, range: 6, kept: 2 / 3 };
const CRITICAL = { chance: 0.2, factor: 2.5 };
const EXECUTE_SHARE = 0.2;
const POISON_STACKS = 3;
const SHADOW_AMBUSH = 1.4;
const VENOM_BONUS = 1.1;
const HINDRANCES: readonly Status[] = ['slow', 'freeze', 'stun', 'root'];
/** They make more hits, and so are not handed down to shards and copies. */
const SPREADING: readonly Tag[] = [
  'CHAIN',
  'FRAGMENTING',
  'CONTAGIOUS',
  'DETONATING',
  'LINGERING',
  'SWAPPING',
];

const status =
  (name: Status, seconds: number): Effect =>
  ({ world, enemy }) =>
    afflict(world, enemy, name, seconds);

/** `share` of the hit's damage in a second. A weaker one never replaces a stronger. */
function ailment(name: 'burn' | 'poison' | 'bleed', share: number, seconds: number): Effect {
  return ({ world, enemy, damage, element }) => {
    const { columns } = world.enemies;
    const rates = columns[`${name}Rate`];
    const isRunning = suffers(world, enemy, name);
    if (name === 'poison')
      columns.poisonStacks[enemy] = Math.min(
        POISON_STACKS,
        1 + (isRunning ? columns.poisonStacks[enemy] : 0),
      );
    // A wound that is opened again starts over, or it would worsen without end.
    rates[enemy] = Math.max(isRunning && name !== 'bleed' ? rates[enemy] : 0, perTick(damage * share));
    columns.ailment[enemy] = ELEMENT_IDS.indexOf(element);
    afflict(world, enemy, name, seconds);
  };
}

function nextVictim(
  { enemies, walls }: GrimoireWorld,
  from: Point,
  range: number,
  struck: readonly number[],
): number | undefined {
  return enemies.nearest(
    from,
    tiles(range),
    (row) => !struck.includes(row) && canSee(walls, from, enemies.positionOf(row)),
  );
}

function leap(hops: number, range: number, kept: number): Effect {
  return ({ world, enemy, at, damage, element }) => {
    const struck = [enemy];
    const look = ELEMENT_IDS.indexOf(element);
    let [from, left] = [at, damage];
    world.rays.emit('from', at.x, at.y, look);
    for (
      let next = nextVictim(world, from, range, struck);
      next !== undefined && struck.length <= hops;
      next = nextVictim(world, from, range, struck)
    ) {
      left *= kept;
      from = world.enemies.positionOf(next);
      struck.push(next);
      wound(world, next, { damage: left, element });
      world.rays.emit('to', from.x, from.y, look);
    }
  };
}

const isSlain = ({ world, enemy }: Hit) => world.enemies.columns.hp[enemy] <= 0;

const ELEMENT_EFFECTS: Partial<Record<Element, Effect>> = {
  fire: ailment('burn', 0.08, 2),
  ice: status('slow', 0.5),
  lightning: leap(1, 3, 0.25),
  venom: status('unhealed', 4),
  earth: ({ world, enemy, direction }) => world.enemies.knockBack(enemy, direction, tiles(0.7)),
};

/** In this order, so that EXECUTE has killed before anything asks about a kill. */
const TAG_EFFECTS: Partial<Record<Tag, Effect>> = {
  EXECUTE({ world, enemy }) {
    const { hp, maxHp } = world.enemies.columns;
    if (hp[enemy] < maxHp[enemy] * EXECUTE_SHARE) hp[enemy] = 0;
  },
  CHAIN: leap(CHAIN.hops, CHAIN.range, CHAIN.kept),
  FRAGMENTING({ world, at, part, damage }) {
    const shards = ringOf(nextDirection(world.random), 4 + nextBelow(world.random, 3));
    for (const direction of shards)
      launch(world, at, direction, { part, damage, mode: MODES.flying, isOffspring: true });
  },
  CONTAGIOUS({ world, at, part, damage, enemy }) {
    const next = nextVictim(world, at, 5, [enemy]);
    if (next !== undefined)
      launch(world, at, directionTo(at, world.enemies.positionOf(next)), {
        part,
        damage: damage * 0.4,
        mode: MODES.flying,
        isOffspring: true,
      });
  },
  AOE_BURST: ({ world, at, damage, element, enemy }) =>
    burst(world, at, tiles(3), { damage: damage / 2, element }, enemy),
  DETONATING: ({ world, at, damage, element, enemy }) =>
    addBlast(world, at, {
      radius: tiles(3.5),
      damage: damage * 2,
      element,
      ticks: ticksIn(2.5),
      host: world.enemies.columns.serial[enemy],
    }),
  LINGERING: ({ world, at, damage, element }) =>
    addBlast(world, at, { radius: tiles(2), damage: damage * 0.3, element, pulses: 10 }),
  CORPSE_BURST: (hit) =>
    isSlain(hit) && burst(hit.world, hit.at, tiles(2.5), { damage: hit.damage, element: hit.element }),
  MOMENTUM(hit) {
    if (isSlain(hit)) hit.world.seeker.dashTick = 0;
  },
  LIFESTEAL: ({ world, taken }) => healSeeker(world, taken * 0.3),
  PUSH: ({ world, enemy, direction }) => world.enemies.knockBack(enemy, direction, tiles(2)),
  PULL: ({ world, enemy, at }) => world.enemies.knockBack(enemy, directionTo(at, world.seeker), tiles(2.5)),
  TETHERED: status('tether', 2.5),
  SWAPPING({ world, enemy, at }) {
    const { seeker, enemies, walls, events } = world;
    // Each must fit where the other stood.
    if (!fits(walls, at, seeker.radius)) return;
    if (fits(walls, seeker, enemies.columns.radius[enemy]))
      [enemies.columns.x[enemy], enemies.columns.y[enemy]] = [seeker.x, seeker.y];
    events.emit('blink', seeker.x, seeker.y);
    placePlayer(seeker, at);
  },
  BURN: ailment('burn', 0.2, 3),
  POISON: ailment('poison', 0.05, 5),
  BLEED: ailment('bleed', 0.1, 4),
  WEAKNESS: status('weak', 3),
  SLOW: status('slow', 2),
  FREEZE: status('freeze', 2),
  STUN: status('stun', 1.5),
  ROOT: status('root', 2),
  CURSE: status('flee', 3),
  BLIND: status('blind', 2.5),
};
const EFFECTS = Object.entries(TAG_EFFECTS) as [Tag, Effect][];

export function strike(world: GrimoireWorld, row: number, enemy: number): void {
  const { shots, enemies, random } = world;
  const [part, kept, isOffspring] = [
    shots.columns.part[row],
    shots.columns.kept[row],
    shots.columns.isOffspring[row],
  ];
  const { element, tags: all } = partAt(world, part);
  const tags = all.filter(
    (tag, index) =>
      isImpact(tag) && (kept === 0 || index === kept) && !(isOffspring && SPREADING.includes(tag)),
  );
  const { hp, maxHp } = enemies.columns;

  let damage = shots.columns.damage[row];
  if (tags.includes('CRITICAL') && nextFraction(random) < CRITICAL.chance) damage *= CRITICAL.factor;
  if (tags.includes('SHATTER') && HINDRANCES.some((name) => suffers(world, enemy, name))) damage *= 2;
  if (element === 'shadow' && hp[enemy] === maxHp[enemy]) damage *= SHADOW_AMBUSH;
  if (element === 'venom') damage *= VENOM_BONUS;
  const blow = {
    damage,
    element,
    direction: shots.directionOf(row),
    ignoresGuard: tags.includes('ARMOR_PIERCING'),
  };
  const hit = {
    ...blow,
    world,
    part,
    enemy,
    at: enemies.positionOf(enemy),
    taken: wound(world, enemy, blow),
  };
  if (exposureTo(world, enemy, blow) === 0) return;
  ELEMENT_EFFECTS[element]?.(hit);
  for (const [tag, effect] of EFFECTS) if (tags.includes(tag)) effect(hit);
}
