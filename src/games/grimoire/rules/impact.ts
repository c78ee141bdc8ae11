/** What a shot does to the enemy that it hits: its element, and its impact and status tags. */

import { placePlayer } from '../../../dungeon/player-body.ts';
import { canSee, fits } from '../../../dungeon/walls.ts';
import { directionTo, ringOf } from '../../../engine/math/angles.ts';
import { nextBelow, nextDirection, nextFraction } from '../../../engine/math/random.ts';
import type { Direction, Point } from '../../../engine/math/vector.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { addBlast, explode } from './blasts.ts';
import { applyStatus, damageMultiplier, hasStatus, healSeeker, hitEnemy } from './damage.ts';
import { tiles } from './data.ts';
import { launchShot } from './launch-shot.ts';
import { ELEMENT_IDS, type Element, isImpact, type Tag } from './tags.ts';
import { type GrimoireWorld, partAt, SHOT_MODES, type Status } from './world.ts';

interface Hit {
  readonly world: GrimoireWorld;
  readonly part: number;
  readonly element: Element;
  readonly direction: Direction;
  readonly enemy: number;
  readonly at: Point;
  /** `damage` is the shot's damage, and `taken` is the HP that the hit actually removed. */
  readonly damage: number;
  readonly taken: number;
}

type Effect = (hit: Hit) => void;

interface Chain {
  readonly maxHops: number;
  readonly rangeTiles: number;
  /** What each hop multiplies the damage by. */
  readonly falloff: number;
}

const CHAIN: Chain = { maxHops: 8, rangeTiles: 6, falloff: 2 / 3 };
const LIGHTNING: Chain = { maxHops: 1, rangeTiles: 3, falloff: 0.25 };
const CRITICAL = { chance: 0.2, factor: 2.5 };
const SHARDS = { min: 4, max: 6 };
const CONTAGIOUS = { rangeTiles: 5, damageFactor: 0.4 };
const AOE_BURST = { radius: tiles(3), damageFactor: 0.5 };
const DETONATING = { radius: tiles(3.5), damageFactor: 2, delayTicks: ticksIn(2.5) };
const LINGERING = { radius: tiles(2), damageFactor: 0.3, pulses: 10 };
const CORPSE_BURST_RADIUS = tiles(2.5);
export const KNOCKBACK = { earth: tiles(0.7), push: tiles(2), pull: tiles(2.5) };
const EXECUTE_HP_SHARE = 0.2;
const LIFESTEAL_SHARE = 0.3;
const MAX_POISON_STACKS = 3;
const SHATTER_FACTOR = 2;
const SHADOW_FULL_HP_FACTOR = 1.4;
const VENOM_FACTOR = 1.1;
const SHATTER_STATUSES: readonly Status[] = ['slow', 'freeze', 'stun', 'root'];
/** Shards and copies do not inherit these tags. Otherwise one hit could spread without limit. */
const SPREADING_TAGS: readonly Tag[] = [
  'CHAIN',
  'FRAGMENTING',
  'CONTAGIOUS',
  'DETONATING',
  'LINGERING',
  'SWAPPING',
];

const status =
  (name: Status, { seconds }: { seconds: number }): Effect =>
  ({ world, enemy }) =>
    applyStatus(world, enemy, name, seconds);

/** `sharePerSecond` is a share of the hit's damage. A weak burn or poison never replaces a strong one. */
function damageOverTime(
  name: 'burn' | 'poison' | 'bleed',
  { sharePerSecond, seconds }: { sharePerSecond: number; seconds: number },
): Effect {
  return ({ world, enemy, damage, element }) => {
    const { columns } = world.enemies;
    const rates = columns[`${name}Rate`];
    const isActive = hasStatus(world, enemy, name);
    if (name === 'poison') {
      const stacks = isActive ? columns.poisonStacks[enemy] : 0;
      columns.poisonStacks[enemy] = Math.min(MAX_POISON_STACKS, stacks + 1);
    }
    // Bleeding grows over time, so reapplying it resets the rate. Otherwise it would grow without limit.
    const currentRate = isActive && name !== 'bleed' ? rates[enemy] : 0;
    rates[enemy] = Math.max(currentRate, perTick(damage * sharePerSecond));
    columns.ailment[enemy] = ELEMENT_IDS.indexOf(element);
    applyStatus(world, enemy, name, seconds);
  };
}

function nextTarget(
  { enemies, walls }: GrimoireWorld,
  from: Point,
  rangeTiles: number,
  struck: readonly number[],
): number | undefined {
  return enemies.nearest(
    from,
    tiles(rangeTiles),
    (row) => !struck.includes(row) && canSee(walls, from, enemies.positionOf(row)),
  );
}

function chain({ maxHops, rangeTiles, falloff }: Chain): Effect {
  return ({ world, enemy, at, damage, element }) => {
    const struck = [enemy];
    const elementIndex = ELEMENT_IDS.indexOf(element);
    let from = at;
    let hopDamage = damage;
    world.rays.emit('from', at.x, at.y, elementIndex);
    for (let hop = 0; hop < maxHops; hop++) {
      const next = nextTarget(world, from, rangeTiles, struck);
      if (next === undefined) return;
      hopDamage *= falloff;
      from = world.enemies.positionOf(next);
      struck.push(next);
      hitEnemy(world, next, { damage: hopDamage, element });
      world.rays.emit('to', from.x, from.y, elementIndex);
    }
  };
}

const isKill = ({ world, enemy }: Hit) => world.enemies.columns.hp[enemy] <= 0;

const ELEMENT_EFFECTS: Partial<Record<Element, Effect>> = {
  fire: damageOverTime('burn', { sharePerSecond: 0.08, seconds: 2 }),
  ice: status('slow', { seconds: 0.5 }),
  lightning: chain(LIGHTNING),
  venom: status('unhealed', { seconds: 4 }),
  earth: ({ world, enemy, direction }) => world.enemies.knockBack(enemy, direction, KNOCKBACK.earth),
};

/** The effects are applied in this order. EXECUTE is first, so that on-kill effects see its kills. */
const TAG_EFFECTS: Partial<Record<Tag, Effect>> = {
  EXECUTE({ world, enemy }) {
    const { hp, maxHp } = world.enemies.columns;
    if (hp[enemy] < maxHp[enemy] * EXECUTE_HP_SHARE) hp[enemy] = 0;
  },
  CHAIN: chain(CHAIN),
  FRAGMENTING({ world, at, part, damage }) {
    const firstDirection = nextDirection(world.random);
    const count = SHARDS.min + nextBelow(world.random, SHARDS.max - SHARDS.min + 1);
    for (const direction of ringOf(firstDirection, count))
      launchShot(world, at, direction, { part, damage, mode: SHOT_MODES.flying, isOffspring: true });
  },
  CONTAGIOUS({ world, at, part, damage, enemy }) {
    const next = nextTarget(world, at, CONTAGIOUS.rangeTiles, [enemy]);
    if (next !== undefined)
      launchShot(world, at, directionTo(at, world.enemies.positionOf(next)), {
        part,
        damage: damage * CONTAGIOUS.damageFactor,
        mode: SHOT_MODES.flying,
        isOffspring: true,
      });
  },
  AOE_BURST: ({ world, at, damage, element, enemy }) =>
    explode(world, at, AOE_BURST.radius, { damage: damage * AOE_BURST.damageFactor, element }, enemy),
  DETONATING: ({ world, at, damage, element, enemy }) =>
    addBlast(world, at, {
      radius: DETONATING.radius,
      damage: damage * DETONATING.damageFactor,
      element,
      delayTicks: DETONATING.delayTicks,
      host: world.enemies.columns.serial[enemy],
    }),
  LINGERING: ({ world, at, damage, element }) =>
    addBlast(world, at, {
      radius: LINGERING.radius,
      damage: damage * LINGERING.damageFactor,
      element,
      pulses: LINGERING.pulses,
    }),
  CORPSE_BURST(hit) {
    const { world, at, damage, element } = hit;
    if (isKill(hit)) explode(world, at, CORPSE_BURST_RADIUS, { damage, element });
  },
  MOMENTUM(hit) {
    if (isKill(hit)) hit.world.seeker.dashTick = 0;
  },
  LIFESTEAL: ({ world, taken }) => healSeeker(world, taken * LIFESTEAL_SHARE),
  PUSH: ({ world, enemy, direction }) => world.enemies.knockBack(enemy, direction, KNOCKBACK.push),
  PULL: ({ world, enemy, at }) =>
    world.enemies.knockBack(enemy, directionTo(at, world.seeker), KNOCKBACK.pull),
  TETHERED: status('tether', { seconds: 2.5 }),
  SWAPPING({ world, enemy, at }) {
    const { seeker, enemies, walls, events } = world;
    // Move the Seeker and the enemy only if each fits at its destination.
    if (!fits(walls, at, seeker.radius)) return;
    if (fits(walls, seeker, enemies.columns.radius[enemy])) {
      enemies.columns.x[enemy] = seeker.x;
      enemies.columns.y[enemy] = seeker.y;
    }
    events.emit('blink', seeker.x, seeker.y);
    placePlayer(seeker, at);
  },
  BURN: damageOverTime('burn', { sharePerSecond: 0.2, seconds: 3 }),
  POISON: damageOverTime('poison', { sharePerSecond: 0.05, seconds: 5 }),
  BLEED: damageOverTime('bleed', { sharePerSecond: 0.1, seconds: 4 }),
  WEAKNESS: status('weak', { seconds: 3 }),
  SLOW: status('slow', { seconds: 2 }),
  FREEZE: status('freeze', { seconds: 2 }),
  STUN: status('stun', { seconds: 1.5 }),
  ROOT: status('root', { seconds: 2 }),
  CURSE: status('flee', { seconds: 3 }),
  BLIND: status('blind', { seconds: 2.5 }),
};
const EFFECTS = Object.entries(TAG_EFFECTS) as [Tag, Effect][];

export function applyShotHit(world: GrimoireWorld, row: number, enemy: number): void {
  const { shots, enemies, random } = world;
  const part = shots.columns.part[row];
  const keptTagIndex = shots.columns.kept[row];
  const isOffspring = shots.columns.isOffspring[row];
  const { element, tags: partTags } = partAt(world, part);
  const tags = partTags.filter(
    (tag, index) =>
      isImpact(tag) &&
      (keptTagIndex === 0 || index === keptTagIndex) &&
      !(isOffspring && SPREADING_TAGS.includes(tag)),
  );
  const { hp, maxHp } = enemies.columns;

  let damage = shots.columns.damage[row];
  if (tags.includes('CRITICAL') && nextFraction(random) < CRITICAL.chance) damage *= CRITICAL.factor;
  if (tags.includes('SHATTER') && SHATTER_STATUSES.some((name) => hasStatus(world, enemy, name)))
    damage *= SHATTER_FACTOR;
  if (element === 'shadow' && hp[enemy] === maxHp[enemy]) damage *= SHADOW_FULL_HP_FACTOR;
  if (element === 'venom') damage *= VENOM_FACTOR;
  const damageInfo = {
    damage,
    element,
    direction: shots.directionOf(row),
    ignoresArmourAndShield: tags.includes('ARMOR_PIERCING'),
  };
  const hit = {
    ...damageInfo,
    world,
    part,
    enemy,
    at: enemies.positionOf(enemy),
    taken: hitEnemy(world, enemy, damageInfo),
  };
  if (damageMultiplier(world, enemy, damageInfo) === 0) return;
  ELEMENT_EFFECTS[element]?.(hit);
  for (const [tag, effect] of EFFECTS) if (tags.includes(tag)) effect(hit);
}
