/** The spell tags and elements. What each tag does is in casting.ts, flight.ts and impact.ts. */

export const BASES = ['PROJECTILE', 'ORBITAL', 'BEAM', 'CHANNELED'] as const;
export type Base = (typeof BASES)[number];

export interface TagRow {
  readonly kind: 'base' | 'movement' | 'trajectory' | 'casting' | 'impact' | 'status' | 'corruption';
  /** What it multiplies a spell's power by, for the budget. */
  readonly power: number;
  /** What it does by itself, apart from any factor on damage. view/spell-text.ts fits it to a whole spell. */
  readonly text: string;
  /** The bases that it is compatible with. */
  readonly bases: readonly Base[];
  /** What it multiplies the number of shots by. */
  readonly copies?: number;
  /** A spell has at most one tag of a family. */
  readonly family?: 'base' | 'seeking' | 'walls' | 'flight';
}

const PROJECTILE_ONLY: readonly Base[] = ['PROJECTILE'];
const PROJECTILE_OR_BEAM: readonly Base[] = ['PROJECTILE', 'BEAM'];
const PROJECTILE_OR_ORBITAL: readonly Base[] = ['PROJECTILE', 'ORBITAL'];

const tagFactory =
  (kind: TagRow['kind']) =>
  (power: number, text: string, bases: readonly Base[] = BASES, family?: TagRow['family']): TagRow => ({
    kind,
    power,
    text,
    bases,
    family,
  });
const base = tagFactory('base');
const movement = tagFactory('movement');
const trajectory = tagFactory('trajectory');
const casting = tagFactory('casting');
const impact = tagFactory('impact');
const status = tagFactory('status');
const corruption = tagFactory('corruption');

export const TAGS = {
  PROJECTILE: base(1, 'Fires a shot', BASES, 'base'),
  ORBITAL: base(1.5, 'Circles you for 6 s', BASES, 'base'),
  BEAM: base(1.4, 'A ray of 15 tiles, through every enemy in line', BASES, 'base'),
  CHANNELED: base(1.2, 'An orb follows your aim for as long as you fire', BASES, 'base'),

  HOMING: movement(1.15, 'Curves toward enemies', PROJECTILE_OR_BEAM, 'seeking'),
  SENTIENT: movement(1.25, 'Finds its own way round walls to an enemy', PROJECTILE_OR_BEAM, 'seeking'),
  BOOMERANG: movement(
    1.2,
    'Passes through enemies, and comes back after 8 tiles',
    PROJECTILE_OR_BEAM,
    'seeking',
  ),
  SPIRAL: movement(0.75, 'Curves steadily to the right', PROJECTILE_OR_BEAM),
  SKIPPING: movement(0.95, 'Veers a little as it goes', PROJECTILE_OR_BEAM),
  WAVE: movement(1, 'Snakes from side to side', PROJECTILE_OR_BEAM),
  STUTTER_MOTION: movement(0.9, 'Moves in fits and starts', PROJECTILE_OR_ORBITAL),
  ACCELERATING: movement(1.05, 'Starts slowly and ends very fast', PROJECTILE_OR_ORBITAL),

  WALL_BOUNCE: trajectory(1.08, 'Rebounds from three walls', PROJECTILE_OR_BEAM, 'walls'),
  REFLECTING: trajectory(1.12, 'Rebounds from every wall', PROJECTILE_OR_BEAM, 'walls'),
  PIERCE_WALLS: trajectory(1.12, 'Passes through walls', ['PROJECTILE', 'BEAM', 'CHANNELED'], 'walls'),
  SURFACE_CRAWLING: trajectory(1.04, 'Slides along walls', PROJECTILE_OR_BEAM, 'walls'),
  DELAYED: trajectory(0.7, 'Waits 1.2 s before it acts', ['PROJECTILE', 'ORBITAL', 'BEAM']),
  DELAYED_ARC: trajectory(
    0.8,
    'Is lobbed over everything, and comes down swollen after 2 s, as far off as you aimed',
    PROJECTILE_ONLY,
    'flight',
  ),
  BURROWING: trajectory(
    1.4,
    'Dives, and comes up under the nearest enemy for ×1.5',
    PROJECTILE_ONLY,
    'flight',
  ),
  PERSISTENT: trajectory(
    1.3,
    'Passes through enemies and lasts the whole floor',
    PROJECTILE_OR_ORBITAL,
    'flight',
  ),
  PHASING: trajectory(0.8, 'Is solid for half a second, then not, in turn', [
    'PROJECTILE',
    'ORBITAL',
    'CHANNELED',
  ]),
  GIANT: trajectory(1.15, 'Is more than twice as wide'),
  DEFLECTING: trajectory(1.15, 'Destroys enemy shots'),

  DOUBLE_HIT: { ...casting(1.5, 'Casts a second at 15°'), copies: 2 },
  MIRRORED: { ...casting(1.15, 'Casts a copy backward'), copies: 2 },
  GHOST_CAST: { ...casting(1.8, 'Casts an unseen duplicate'), copies: 2 },
  SCATTER: { ...casting(1.25, 'Splits into a fan of five', PROJECTILE_OR_BEAM), copies: 5 },
  NOVA: { ...casting(1.05, 'Splits into a ring of eight', PROJECTILE_OR_BEAM), copies: 8 },
  ECHOING: casting(1.5, 'Casts itself again after 3 s'),
  SACRIFICE: casting(0.9, 'Each cast costs 15% of your present HP'),
  PROBABILITY: casting(0.75, 'Each shot keeps only one of its impact effects, at random'),

  PIERCE: impact(1.3, 'Strikes up to five enemies', PROJECTILE_ONLY),
  CHAIN: impact(1.7, 'Leaps on to as many as eight more enemies, a third weaker each time'),
  FRAGMENTING: impact(1.8, 'Breaks into four to six shards'),
  CONTAGIOUS: impact(1.3, 'Sends a 40% copy at the next enemy'),
  AOE_BURST: impact(1.6, 'Bursts for 50% within 3 tiles'),
  DETONATING: impact(2.4, 'Sticks, and explodes for ×2 after 2.5 s'),
  LINGERING: impact(2, 'Leaves a pool that hurts for 5 s'),
  CORPSE_BURST: impact(1.25, 'Whatever it kills explodes'),
  LIFESTEAL: impact(1.8, 'Heals you for 30% of its damage'),
  PUSH: impact(1.08, 'Throws its victim back'),
  PULL: impact(0.95, 'Drags its victim toward you'),
  TETHERED: impact(0.95, 'Reels its victim in for 2.5 s'),
  SWAPPING: impact(0.85, 'You change places with its victim', PROJECTILE_OR_BEAM),
  CRITICAL: impact(1.3, 'One hit in five deals ×2.5'),
  EXECUTE: impact(1.2, 'Kills whatever it leaves under a fifth of its HP'),
  SHATTER: impact(1.15, 'Deals ×2 to the slowed, frozen, stunned or rooted'),
  ARMOR_PIERCING: impact(1.15, 'Ignores armour and shields'),
  MOMENTUM: impact(1.05, 'A kill readies your dash'),

  BURN: status(1.25, 'Burns for 60% more over 3 s'),
  POISON: status(1.2, 'Poisons for 5% a second, up to three times over'),
  BLEED: status(1.25, 'Opens a wound that worsens for 4 s'),
  WEAKNESS: status(1.35, 'Its victim takes ×1.5 for 3 s'),
  SLOW: status(1.12, 'Slows to 40% for 2 s'),
  FREEZE: status(1.3, 'Freezes in place for 2 s, with attacks three times as rare'),
  STUN: status(1.35, 'Leaves its victim helpless for 1.5 s'),
  ROOT: status(1.18, 'Its victim cannot walk for 2 s'),
  CURSE: status(1.15, 'Its victim flees for 3 s'),
  BLIND: status(1.2, 'Its victim wanders blindly for 2.5 s'),

  SELF_DAMAGE: corruption(0.8, 'Each cast wounds you'),
  ENEMY_HOMING: corruption(1, 'Turns round and hunts you', PROJECTILE_ONLY, 'seeking'),
  REVERSED_CONTROLS: corruption(1, 'Goes the opposite way to your aim'),
  RECOIL: corruption(1, 'Each cast throws you backward'),
  LEADEN: corruption(1, 'Each cast slows you for a moment'),
  ERRATIC: corruption(1, 'Misses your aim by up to 25°'),
} as const;

export type Tag = keyof typeof TAGS;
export const TAG_IDS = Object.keys(TAGS) as Tag[];

export function isImpact(tag: Tag): boolean {
  return TAGS[tag].kind === 'impact' || TAGS[tag].kind === 'status';
}

export const ELEMENTS = {
  arcane: 'Arcane halves the worth of armour',
  fire: 'Fire burns for 16% more over 2 s',
  ice: 'Ice slows for half a second',
  lightning: 'Lightning jumps to one neighbour for 25%',
  venom: 'Venom stops all healing for 4 s, and deals 10% more',
  earth: 'Earth knocks back',
  shadow: 'Shadow deals 40% more to the unhurt',
  light: 'Light heals you 1 for each kill',
} as const;

export type Element = keyof typeof ELEMENTS;
export const ELEMENT_IDS = Object.keys(ELEMENTS) as Element[];
