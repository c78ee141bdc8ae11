/** The mutations. Each can be taken once in a run. */

import type { Stats } from './stats.ts';

type Category = 'offence' | 'defence' | 'mobility';

export interface Mutation {
  readonly name: string;
  readonly category: Category;
  readonly benefit: string;
  readonly adds: Readonly<Partial<Stats>>;
  readonly drawback?: string;
  readonly healsFully?: true;
  /** The mutation is offered only once the first chapter's boss is dead. */
  readonly isSecondChapter?: true;
  /** The name of a mutation that must be taken before this one is offered. */
  readonly requires?: string;
}

function row(
  name: string,
  category: Category,
  benefit: string,
  adds: Mutation['adds'],
  drawback?: string,
): Mutation {
  return { name, category, benefit, adds, drawback };
}

const FIRST_CHAPTER: readonly Mutation[] = [
  row('Barbed Stinger', 'offence', '+1 damage', { damage: 1 }),
  row('Hollow Needle', 'offence', 'Shots pierce one more enemy', { pierce: 1 }),
  { ...row('Gristly Heart', 'defence', '+1 max HP, and a full heal', { maxHp: 1 }), healsFully: true },
  row('Panic Scuttle', 'mobility', '+12% speed', { speed: 0.12 }),
  row('Glass Carapace', 'defence', '+0.35 s of safety after a hit', { mercySeconds: 0.35 }),
  row('Carrion Crumb', 'defence', 'A kill has a 30% chance to heal 1 HP', { healChance: 0.3 }),
  row('Blood Frenzy', 'offence', 'A kill gives +50% rate of fire for 1.25 s', { frenzySeconds: 1.25 }),
  row('Jagged Odds', 'offence', '18% chance of double damage', { critChance: 0.18 }),
  row('Greedsprout', 'offence', '+2 damage', { damage: 2, maxHp: -1 }, '−1 max HP'),
  {
    ...row(
      'Parasite Bond',
      'defence',
      '+1 max HP, and a full heal',
      { maxHp: 1, mercySeconds: -0.2 },
      '−0.2 s of safety after a hit',
    ),
    healsFully: true,
    requires: 'Gristly Heart',
  },

  row('Rubber Spit', 'offence', 'Shots bounce off walls twice', { ricochets: 2 }),
  row('Brittle Tooth', 'offence', 'A shot breaks into two shards on a hit', { shards: 2 }),
  row('Cinder Heels', 'mobility', 'A dash leaves a burning trail', { trail: 9 }),
  row(
    'Forked Tongue',
    'offence',
    'Fire one more shot at a time',
    { extraShots: 1, power: -0.3 },
    '−30% damage',
  ),
  row('Hind Eye', 'offence', 'A second shot flies out behind', { rearShots: 1 }),
  row(
    'Blood Scent',
    'offence',
    'Shots curve toward prey',
    { homing: 3, shotSpeed: -0.15 },
    '−15% shot speed',
  ),
  row('Weeping Gland', 'offence', 'Shots poison: 1.5 damage a second for 3 s', { venom: 1.5 }),
  row('Cold Sweat', 'defence', 'Shots slow any enemy but a boss for 1.5 s', { chillSeconds: 1.5 }),
  row('Gas Bladder', 'offence', 'The slain burst, for 3 damage', { burst: 3 }),
  row('Horned Brow', 'mobility', 'Dashing through an enemy deals 8 damage', { ram: 8 }),
  row('Shed Quills', 'mobility', 'A dash throws six shots around you', { dashShots: 6 }),
  row('Pet Tick', 'defence', 'A tick circles you, and bites for 3 damage', { orbitals: 1 }),
  row('Spite Sac', 'defence', 'Being hit throws twelve shots around you', { thornShots: 12 }),
  row(
    'Egg Tooth',
    'defence',
    'Shrug off the first hit in each sector',
    { shells: 1, speed: -0.06 },
    '−6% speed',
  ),
  row('Second Moult', 'defence', 'Come back from death once, with half your HP', { revivals: 1 }),
  row('Twitching Nerve', 'offence', 'A hit arcs to a neighbour for 1.2 damage', { spark: 1.2 }),
  row('Sticky Spit', 'defence', 'Your shots stop enemy shots, but not lobbed acid', { parry: 1 }),
  row('Oiled Feet', 'mobility', 'Ignore webs and acid pools; +4% speed', { sureFooted: 1, speed: 0.04 }),
  row('Spinneret', 'mobility', 'A dash leaves silk that slows enemies', { silk: 1 }),
  row('Mercy Bite', 'offence', 'Shots finish off enemies under 30% HP, but not bosses', { execute: 0.3 }),
  row('Bad Breath', 'offence', '+60% damage up close', { closeBonus: 0.6, range: -0.15 }, '−15% range'),
  row('Stalk Eyes', 'offence', '+45% damage from afar; +20% range', { farBonus: 0.45, range: 0.2 }),
  row('Trapdoor Patience', 'offence', '+45% rate of fire while you stand still', { stillRate: 0.45 }),
  row('Cornered Thing', 'offence', '+70% damage while you have 2 HP or less', { rageBonus: 0.7 }),
  row('Scavenger Legs', 'mobility', 'A kill gives back half a dash charge', { dashRefund: 0.5 }),
  row('First Bite', 'offence', '+80% damage to enemies at full HP', { ambushBonus: 0.8 }),
  row('Hatching Dead', 'offence', 'The slain spit three shards', { deathShots: 3 }),
  row('Nervous Jaw', 'offence', '+35% rate of fire', { fireRate: 0.35, scatter: 0.14 }, 'Shots stray'),
  row(
    'Heavy Glob',
    'offence',
    '+50% damage, in fatter shots',
    { power: 0.5, shotRadius: 1, fireRate: -0.2 },
    '−20% rate of fire',
  ),
  row('Bellows', 'defence', 'Twice the knock-back; +20% shot speed', { knockBack: 1, shotSpeed: 0.2 }),
  row('Flea Knees', 'mobility', 'Dashes go 35% further and return 20% sooner', {
    dashLength: 0.35,
    stamina: 0.25,
  }),
  row('Lead Belly', 'defence', '25% less damage taken', { damageTaken: -0.25, speed: -0.08 }, '−8% speed'),
  row('Slow Blood', 'defence', 'Each door heals 1 more HP', { doorHeal: 1 }),
  row('Compound Eye', 'defence', 'Enemy shots fly 25% slower', { enemyShotSpeed: -0.25 }),
  row(
    'Hollow Bones',
    'mobility',
    '+22% speed and +1 dash charge',
    { speed: 0.22, dashCharges: 1, damageTaken: 0.25 },
    '25% more damage taken',
  ),
];

const SECOND_CHAPTER: readonly Mutation[] = [
  row('Abyss Lung', 'mobility', '+1 dash charge', { dashCharges: 1 }),
  row(
    'Rip Current',
    'offence',
    '+12% shot speed; shots pierce one more',
    { shotSpeed: 0.12, pierce: 1, damageTaken: 0.04 },
    '4% more damage taken',
  ),
  {
    ...row('Barnacle Coat', 'defence', '+2 max HP, and a full heal', { maxHp: 2, speed: -0.1 }, '−10% speed'),
    healsFully: true,
  },
  row(
    'Pearl Cyst',
    'defence',
    'Shrug off one more hit in each sector',
    { shells: 1, fireRate: -0.1 },
    '−10% rate of fire',
  ),
  row(
    'Remora Brood',
    'defence',
    'Two fish circle you, and bite for 3 damage',
    { orbitals: 2, stamina: -0.2 },
    'Dashes return 25% later',
  ),
  row(
    'Ink Cloud',
    'defence',
    'A dash leaves slowing silk; 12% less damage taken',
    { silk: 1, damageTaken: -0.12, dashLength: -0.15 },
    '15% shorter dashes',
  ),
  row(
    'Eel Spine',
    'offence',
    'A hit arcs to a neighbour for 2.5 damage',
    { spark: 2.5, mercySeconds: -0.15 },
    '−0.15 s of safety after a hit',
  ),
  row(
    'Urchin Mouth',
    'offence',
    'Fire two more shots at a time',
    { extraShots: 2, range: -0.35, power: -0.35 },
    '−35% damage and range',
  ),
  row('Harpoon Barb', 'offence', '+30% damage to bosses; +25% shot speed', {
    bossBonus: 0.3,
    shotSpeed: 0.25,
  }),
  row(
    'Depth Charge',
    'offence',
    'The slain burst, for 6 damage',
    { burst: 6, fireRate: -0.12 },
    '−12% rate of fire',
  ),
  row(
    'Stonefish Kiss',
    'offence',
    'Shots poison: 3 damage a second for 3 s',
    { venom: 3, power: -0.12 },
    '−12% damage',
  ),
];

export const MUTATIONS: readonly Mutation[] = [
  ...FIRST_CHAPTER,
  ...SECOND_CHAPTER.map((mutation) => ({ ...mutation, isSecondChapter: true as const })),
];
