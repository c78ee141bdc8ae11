/** Spells, passives and deck modifiers: their values and descriptions. */

export const PRICES = { common: 25, uncommon: 44, rare: 69, epic: 100 } as const;
export type Rarity = keyof typeof PRICES;

/** Multiplies a spell's amount, duration and word count, by level. */
export const LEVEL_FACTORS = [1, 1.5, 2] as const;

export interface Strength {
  readonly amount: number;
  readonly seconds: number;
  readonly words: number;
}

export interface Spell extends Strength {
  readonly name: string;
  readonly rarity: Rarity;
  readonly cooldownSeconds: number;
  /** True if the spell's `amount` is damage, which the Mage's bonus raises. */
  readonly dealsDamage?: true;
  describe(strength: Strength): string;
}

function spell(
  name: string,
  rarity: Rarity,
  cooldownSeconds: number,
  base: Partial<Spell>,
  describe: Spell['describe'],
): Spell {
  return { name, rarity, cooldownSeconds, amount: 0, seconds: 0, words: 0, ...base, describe };
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

export const SPELLS = {
  freeze: spell(
    'Freeze',
    'uncommon',
    12,
    { seconds: 3 },
    (strength) => `Words stop for ${strength.seconds} s`,
  ),
  shield: spell(
    'Shield',
    'uncommon',
    15,
    { amount: 30 },
    (strength) => `Raises your shield to absorb ${strength.amount} damage`,
  ),
  nova: spell(
    'Nova',
    'epic',
    20,
    { amount: 15, dealsDamage: true },
    (strength) => `Destroys all words, ${strength.amount} damage each`,
  ),
  haste: spell(
    'Haste',
    'common',
    18,
    { amount: 0.4, seconds: 5 },
    (strength) => `Words fall ${percent(strength.amount)} slower for ${strength.seconds} s`,
  ),
  drain: spell(
    'Drain',
    'rare',
    16,
    { amount: 20, dealsDamage: true },
    (strength) => `Steals ${strength.amount} HP`,
  ),
  blast: spell(
    'Blast',
    'rare',
    22,
    { amount: 80, dealsDamage: true },
    (strength) => `Deals ${strength.amount} damage`,
  ),
  echo: spell(
    'Echo',
    'common',
    10,
    { amount: 1, dealsDamage: true },
    (strength) => `Repeats ${percent(strength.amount)} of the last word’s damage`,
  ),
  slow: spell(
    'Slow',
    'rare',
    8,
    { amount: 5, seconds: 4 },
    (strength) => `Words fall at ${percent(1 / strength.amount)} speed for ${strength.seconds} s`,
  ),
  reave: spell('Reave', 'common', 12, { amount: 3 }, (strength) => `The next word deals ×${strength.amount}`),
  ward: spell(
    'Ward',
    'epic',
    20,
    { seconds: 5 },
    (strength) => `Blocks all attacks for ${strength.seconds} s`,
  ),
  mark: spell(
    'Mark',
    'uncommon',
    10,
    { amount: 5 },
    (strength) => `One highlighted word deals ×${strength.amount}`,
  ),
  leech: spell(
    'Leech',
    'rare',
    18,
    { amount: 1, seconds: 10 },
    (strength) => `Words heal ${strength.amount} HP a letter for ${strength.seconds} s`,
  ),
  volley: spell(
    'Volley',
    'uncommon',
    16,
    { amount: 1, words: 3, dealsDamage: true },
    (strength) => `Destroys the ${strength.words} shortest words, ${strength.amount} damage a letter`,
  ),
  chain: spell(
    'Chain',
    'common',
    20,
    { amount: 0.5, words: 5 },
    (strength) => `The next ${strength.words} words deal +${percent(strength.amount)}`,
  ),
  smite: spell(
    'Smite',
    'rare',
    14,
    { amount: 8, dealsDamage: true },
    (strength) => `Deals ${strength.amount} damage for each word in your combo`,
  ),
} as const;

export type SpellId = keyof typeof SPELLS;
export const SPELL_IDS = Object.keys(SPELLS) as SpellId[];

/** Passives and deck modifiers, which apply for the whole run. The name matches the stored `hero.boons`. */
export const BOONS = {
  ironSkin: {
    name: 'Iron Skin',
    kind: 'passive',
    rarity: 'common',
    maxCopies: 9,
    maxHp: 15,
    description: '+15 max HP',
  },
  quickStep: {
    name: 'Quick Step',
    kind: 'passive',
    rarity: 'rare',
    maxCopies: 2,
    speedFactor: 0.85,
    description: 'Words fall 15% slower',
  },
  sharpMind: {
    name: 'Sharp Mind',
    kind: 'passive',
    rarity: 'uncommon',
    maxCopies: 9,
    damage: 0.3,
    description: '+0.3 to your damage multiplier',
  },
  regenRing: {
    name: 'Regen Ring',
    kind: 'passive',
    rarity: 'uncommon',
    maxCopies: 2,
    heal: 12,
    description: 'Heals 12 HP as you enter each room',
  },
  berserker: {
    name: 'Berserker',
    kind: 'passive',
    rarity: 'common',
    maxCopies: 1,
    belowHpShare: 0.3,
    factor: 1.75,
    description: 'Words deal ×1.75 while you are under 30% HP',
  },
  vampiric: {
    name: 'Vampiric',
    kind: 'passive',
    rarity: 'epic',
    maxCopies: 1,
    heal: 2,
    description: 'Every word heals 2 HP',
  },
  longshot: {
    name: 'Longshot',
    kind: 'passive',
    rarity: 'epic',
    maxCopies: 1,
    letters: 8,
    factor: 3,
    description: 'Words of 8 or more letters deal ×3',
  },
  deathless: {
    name: 'Deathless',
    kind: 'passive',
    rarity: 'epic',
    maxCopies: 1,
    hpShare: 0.25,
    description: 'Survive one killing blow, with a quarter of your HP',
  },
  purge: {
    name: 'Purge',
    kind: 'modifier',
    rarity: 'rare',
    maxCopies: 1,
    highestTier: 2,
    description: 'No more words of 9 or more letters',
  },
  inject: {
    name: 'Inject',
    kind: 'modifier',
    rarity: 'uncommon',
    maxCopies: 1,
    share: 0.3,
    factor: 4,
    description: 'Adds short power words that deal ×4',
  },
  chaos: {
    name: 'Chaos',
    kind: 'modifier',
    rarity: 'rare',
    maxCopies: 1,
    speedFactor: 2,
    factor: 2,
    description: 'Words fall twice as fast and deal ×2',
  },
} as const;

export type BoonId = keyof typeof BOONS;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];

export type UpgradeId = SpellId | BoonId;
export type UpgradeKind = 'spell' | 'passive' | 'modifier';
export const UPGRADES = { ...SPELLS, ...BOONS };
export const UPGRADE_IDS: readonly UpgradeId[] = [...SPELL_IDS, ...BOON_IDS];

export function isSpell(id: UpgradeId): id is SpellId {
  return id in SPELLS;
}

export function kindOf(id: UpgradeId): UpgradeKind {
  return isSpell(id) ? 'spell' : BOONS[id].kind;
}
