/** The enemy archetypes and modifiers that a director chooses from. */

export type AttackType =
  'charge' | 'shoot' | 'slam' | 'explode' | 'heal' | 'mimic' | 'snipe' | 'blink' | 'summon' | 'ring';

export interface Attack {
  readonly type: AttackType;
  readonly minRangeTiles: number;
  readonly maxRangeTiles: number;
  readonly windUpSeconds: number;
  readonly cooldownSeconds: number;
  readonly damage: number;
  /** The speed of the attack's shots, or of a charge. */
  readonly tilesPerSecond: number;
  /** The radius of an area attack or a heal. */
  readonly radiusTiles: number;
  readonly summonCount: number;
}

export interface Archetype {
  /** The name and text are shown to the player, and the text is also sent to a model. */
  readonly name: string;
  readonly text: string;
  /** The enemy's cost in a floor's threat budget. */
  readonly threat: number;
  readonly hp: number;
  readonly tilesPerSecond: number;
  /** The body must be small enough to fit through a gap of one tile. */
  readonly radiusPixels: number;
  readonly contactDamage: number;
  /** The enemy comes no nearer than this while it can see the Seeker. */
  readonly keepAwayTiles?: number;
  readonly attack?: Attack;
}

const ATTACK_DEFAULTS = { minRangeTiles: 0, damage: 0, tilesPerSecond: 0, radiusTiles: 0, summonCount: 0 };

function defineAttack(fields: Omit<Attack, keyof typeof ATTACK_DEFAULTS> & Partial<Attack>): Attack {
  return { ...ATTACK_DEFAULTS, ...fields };
}

export const ARCHETYPES = {
  melee_charger: {
    name: 'Charger',
    text: 'paws the ground and charges in a line',
    threat: 1.2,
    hp: 40,
    tilesPerSecond: 2.6,
    radiusPixels: 6,
    contactDamage: 9,
    attack: defineAttack({
      type: 'charge',
      maxRangeTiles: 5,
      windUpSeconds: 0.5,
      cooldownSeconds: 2.2,
      tilesPerSecond: 11,
    }),
  },
  ranged_sentinel: {
    name: 'Sentinel',
    text: 'shoots from medium range',
    threat: 1.5,
    hp: 35,
    tilesPerSecond: 1.6,
    radiusPixels: 6,
    contactDamage: 3,
    keepAwayTiles: 6,
    attack: defineAttack({
      type: 'shoot',
      maxRangeTiles: 9,
      windUpSeconds: 0.45,
      cooldownSeconds: 2,
      damage: 8,
      tilesPerSecond: 7,
    }),
  },
  tank_brute: {
    name: 'Brute',
    text: 'is slow and tough, and slams the ground around it',
    threat: 3.4,
    hp: 110,
    tilesPerSecond: 1.4,
    radiusPixels: 7,
    contactDamage: 6,
    attack: defineAttack({
      type: 'slam',
      maxRangeTiles: 2.3,
      windUpSeconds: 0.65,
      cooldownSeconds: 1.8,
      damage: 14,
      radiusTiles: 2.5,
    }),
  },
  fast_skitter: {
    name: 'Skitter',
    text: 'is frail and fast, and comes in swarms',
    threat: 0.4,
    hp: 14,
    tilesPerSecond: 4.1,
    radiusPixels: 4,
    contactDamage: 3,
  },
  exploder: {
    name: 'Exploder',
    text: 'blows up when it gets close or when it dies',
    threat: 1.7,
    hp: 24,
    tilesPerSecond: 1.8,
    radiusPixels: 6,
    contactDamage: 0,
    attack: defineAttack({
      type: 'explode',
      maxRangeTiles: 1.4,
      windUpSeconds: 0.5,
      cooldownSeconds: 9,
      damage: 10,
      radiusTiles: 2.4,
    }),
  },
  shield_bearer: {
    name: 'Shield Bearer',
    text: 'blocks 75% of a shot from the front, and turns slowly',
    threat: 2,
    hp: 40,
    tilesPerSecond: 2,
    radiusPixels: 7,
    contactDamage: 12,
  },
  healer_drone: {
    name: 'Healer Drone',
    text: 'hangs back and heals nearby enemies, except other healers',
    threat: 1.6,
    hp: 30,
    tilesPerSecond: 2.8,
    radiusPixels: 5,
    contactDamage: 2,
    keepAwayTiles: 7,
    attack: defineAttack({
      type: 'heal',
      maxRangeTiles: 12,
      windUpSeconds: 0.4,
      cooldownSeconds: 1.6,
      radiusTiles: 5,
    }),
  },
  mimic_shade: {
    name: 'Mimic Shade',
    text: "fires shots in the pattern of the Seeker's own spell",
    threat: 2.4,
    hp: 50,
    tilesPerSecond: 3,
    radiusPixels: 6,
    contactDamage: 5,
    keepAwayTiles: 5,
    attack: defineAttack({
      type: 'mimic',
      maxRangeTiles: 9,
      windUpSeconds: 0.5,
      cooldownSeconds: 2.2,
      damage: 9,
    }),
  },
  sniper: {
    name: 'Quill Sniper',
    text: 'fires very fast shots, but only at a Seeker who is moving and far away',
    threat: 1.8,
    hp: 28,
    tilesPerSecond: 1.8,
    radiusPixels: 5,
    contactDamage: 2,
    keepAwayTiles: 9,
    attack: defineAttack({
      type: 'snipe',
      minRangeTiles: 5.5,
      maxRangeTiles: 11,
      windUpSeconds: 0.7,
      cooldownSeconds: 2.2,
      damage: 10,
      tilesPerSecond: 22,
    }),
  },
  blinker: {
    name: 'Blinker',
    text: 'teleports into the path of a distant, moving Seeker, and strikes',
    threat: 1.5,
    hp: 34,
    tilesPerSecond: 2.2,
    radiusPixels: 5,
    contactDamage: 3,
    attack: defineAttack({
      type: 'blink',
      minRangeTiles: 5.5,
      maxRangeTiles: 12,
      windUpSeconds: 0.6,
      cooldownSeconds: 3.5,
      damage: 7,
      radiusTiles: 1.6,
    }),
  },
  summoner: {
    name: 'Binder',
    text: 'summons up to 12 Skitters, three at a time',
    threat: 4,
    hp: 70,
    tilesPerSecond: 1.4,
    radiusPixels: 7,
    contactDamage: 4,
    keepAwayTiles: 7,
    attack: defineAttack({
      type: 'summon',
      maxRangeTiles: 11,
      windUpSeconds: 0.7,
      cooldownSeconds: 3.5,
      summonCount: 3,
    }),
  },
  censer: {
    name: 'Censer',
    text: 'sends out slow rings of shots',
    threat: 2.4,
    hp: 55,
    tilesPerSecond: 1.2,
    radiusPixels: 6,
    contactDamage: 4,
    keepAwayTiles: 4,
    attack: defineAttack({
      type: 'ring',
      maxRangeTiles: 9,
      windUpSeconds: 0.6,
      cooldownSeconds: 2.6,
      damage: 8,
      tilesPerSecond: 4,
    }),
  },
} as const satisfies Record<string, Archetype>;

export type ArchetypeId = keyof typeof ARCHETYPES;
export const ARCHETYPE_IDS = Object.keys(ARCHETYPES) as ArchetypeId[];
/** The archetypes in order, indexed by the `kind` column. */
export const ARCHETYPES_BY_KIND: readonly Archetype[] = Object.values(ARCHETYPES);

export const MODIFIERS = {
  armored: { threat: 1.7, text: 'takes half damage' },
  berserk: { threat: 1.7, text: 'walks twice as fast and deals double damage, but has half the HP' },
  elemental_immune: { threat: 1.15, text: "takes no damage from the floor's immune element" },
  regenerating: { threat: 1.15, text: 'heals 5 HP a second' },
  swift: { threat: 1.25, text: 'walks and reloads a third faster' },
  volatile: { threat: 1.25, text: 'bursts into short-lived shots when it dies' },
  splitting: { threat: 1.6, text: 'leaves two Skitters when it dies' },
  vampiric: { threat: 1.1, text: 'heals in full when it touches the Seeker' },
} as const;

export type Modifier = keyof typeof MODIFIERS;
export const MODIFIER_IDS = Object.keys(MODIFIERS) as Modifier[];

export function modifierBit(modifier: Modifier): number {
  return 1 << MODIFIER_IDS.indexOf(modifier);
}
