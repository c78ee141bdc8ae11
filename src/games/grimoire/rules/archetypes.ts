/** The library of enemies that a director chooses from. Figures are in tiles and seconds, but for the radius. */

export type Verb =
  'charge' | 'shoot' | 'slam' | 'explode' | 'heal' | 'mimic' | 'snipe' | 'blink' | 'summon' | 'ring';

export interface Archetype {
  /** For the player, and for a model. */
  readonly name: string;
  readonly text: string;
  /** Its share of a floor's threat budget. */
  readonly threat: number;
  readonly hp: number;
  readonly speed: number;
  /** In pixels. None is too wide for a gap of one tile. */
  readonly radius: number;
  /** Of its touch. */
  readonly damage: number;
  /** It comes no nearer than this while it can see the Seeker. */
  readonly keeps?: number;
  readonly attack?: {
    readonly verb: Verb;
    readonly range: readonly [least: number, most: number];
    readonly windUp: number;
    readonly wait: number;
    readonly damage: number;
    /** Of what it fires, or the radius of what it does. */
    readonly size: number;
  };
}

type Body = [threat: number, hp: number, speed: number, radius: number, damage: number];
type Attack = [
  verb: Verb,
  least: number,
  most: number,
  windUp: number,
  wait: number,
  damage: number,
  size: number,
];

function row(
  name: string,
  text: string,
  [threat, hp, speed, radius, damage]: Body,
  given?: Attack,
  keeps?: number,
): Archetype {
  const attack = given && {
    verb: given[0],
    range: [given[1], given[2]] as const,
    windUp: given[3],
    wait: given[4],
    damage: given[5],
    size: given[6],
  };
  return { name, text, threat, hp, speed, radius, damage, attack, keeps };
}

export const ARCHETYPES = {
  melee_charger: row(
    'Charger',
    'paws the ground and charges in a line',
    [1.2, 40, 2.6, 6, 9],
    ['charge', 0, 5, 0.5, 2.2, 0, 11],
  ),
  ranged_sentinel: row(
    'Sentinel',
    'shoots from a middling distance',
    [1.5, 35, 1.6, 6, 3],
    ['shoot', 0, 9, 0.45, 2, 8, 7],
    6,
  ),
  tank_brute: row(
    'Brute',
    'is slow and tough, and slams the ground around it',
    [3.4, 110, 1.4, 7, 6],
    ['slam', 0, 2.3, 0.65, 1.8, 14, 2.5],
  ),
  fast_skitter: row('Skitter', 'is frail and fast, and comes in swarms', [0.4, 14, 4.1, 4, 3]),
  exploder: row(
    'Exploder',
    'blows up when it is near or when it dies',
    [1.7, 24, 1.8, 6, 0],
    ['explode', 0, 1.4, 0.5, 9, 10, 2.4],
  ),
  shield_bearer: row(
    'Shield Bearer',
    'stops most damage from the front, and turns slowly',
    [2, 40, 2, 7, 12],
  ),
  healer_drone: row(
    'Healer Drone',
    'hangs back and heals the others',
    [1.6, 30, 2.8, 5, 2],
    ['heal', 0, 12, 0.4, 1.6, 0, 5],
    7,
  ),
  mimic_shade: row(
    'Mimic Shade',
    "casts a copy of the Seeker's own spell",
    [2.4, 50, 3, 6, 5],
    ['mimic', 0, 9, 0.5, 2.2, 9, 0],
    5,
  ),
  sniper: row(
    'Quill Sniper',
    'sees only what runs, and fires very fast shots ahead of it, but not at close range',
    [1.8, 28, 1.8, 5, 2],
    ['snipe', 5.5, 11, 0.7, 2.2, 10, 22],
    9,
  ),
  blinker: row(
    'Blinker',
    'appears in the path of whatever runs at a distance, and strikes',
    [1.5, 34, 2.2, 5, 3],
    ['blink', 5.5, 12, 0.6, 3.5, 7, 1.6],
  ),
  summoner: row(
    'Binder',
    'calls up Skitters, a dozen at most',
    [4, 70, 1.4, 7, 4],
    ['summon', 0, 11, 0.7, 3.5, 0, 3],
    7,
  ),
  censer: row(
    'Censer',
    'sends out slow rings of shots',
    [2.4, 55, 1.2, 6, 4],
    ['ring', 0, 9, 0.6, 2.6, 8, 4],
    4,
  ),
} as const;

export type ArchetypeId = keyof typeof ARCHETYPES;
export const ARCHETYPE_IDS = Object.keys(ARCHETYPES) as ArchetypeId[];
/** By the `kind` column. */
export const KINDS: readonly Archetype[] = Object.values(ARCHETYPES);

export const MODIFIERS = {
  armored: { threat: 1.7, text: 'takes half damage' },
  berserk: { threat: 1.7, text: 'has twice the speed and damage, and half the HP' },
  elemental_immune: { threat: 1.15, text: "takes no damage from the floor's immune element" },
  regenerating: { threat: 1.15, text: 'heals 5 HP a second' },
  swift: { threat: 1.25, text: 'is a third faster, and attacks a third sooner' },
  volatile: { threat: 1.25, text: 'bursts into short-lived shots when it dies' },
  splitting: { threat: 1.6, text: 'leaves two Skitters when it dies' },
  vampiric: { threat: 1.1, text: 'heals in full when it touches the Seeker' },
} as const;

export type Modifier = keyof typeof MODIFIERS;
export const MODIFIER_IDS = Object.keys(MODIFIERS) as Modifier[];

/** Its bit in the `modifiers` column. */
export function bitOf(modifier: Modifier): number {
  return 1 << MODIFIER_IDS.indexOf(modifier);
}
