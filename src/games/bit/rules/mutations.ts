/** The mutations. Each can be taken once in a run. */

import type { Stats } from './stats.ts';

/** What it is chiefly for: `fang` attacks, `shell` defends, and `leg` moves. */
export type Leaning = 'fang' | 'shell' | 'leg';

export interface Mutation {
  readonly name: string;
  readonly leaning: Leaning;
  readonly gift: string;
  readonly adds: Readonly<Partial<Stats>>;
  readonly cost?: string;
  readonly heals?: true;
  /** Met only from the end of the first chapter. */
  readonly isFlooded?: true;
  /** The name of a better one, which must have been taken before this is offered. */
  readonly after?: string;
}

function row(name: string, leaning: Leaning, gift: string, adds: Mutation['adds'], cost?: string): Mutation {
  return { name, leaning, gift, adds, cost };
}

const CELLAR: readonly Mutation[] = [
  row('Barbed Stinger', 'fang', '+1 damage', { damage: 1 }),
  row('Hollow Needle', 'fang', 'Shots pierce one more enemy', { pierce: 1 }),
  { ...row('Gristly Heart', 'shell', '+1 max HP, and a full heal', { maxHp: 1 }), heals: true },
  row('Panic Scuttle', 'leg', '+12% speed', { speed: 0.12 }),
  row('Glass Carapace', 'shell', '+0.35 s of safety after a hit', { mercySeconds: 0.35 }),
  row('Carrion Crumb', 'shell', 'A kill has a 30% chance to heal 1', { healChance: 0.3 }),
  row('Blood Frenzy', 'fang', 'A kill gives 1.25 s of faster fire', { frenzySeconds: 1.25 }),
  row('Jagged Odds', 'fang', '18% chance of double damage', { critChance: 0.18 }),
  row('Greedsprout', 'fang', '+2 damage', { damage: 2, maxHp: -1 }, '−1 max HP'),
  {
    ...row(
      'Parasite Bond',
      'shell',
      '+1 max HP, and a full heal',
      { maxHp: 1, mercySeconds: -0.2 },
      '−0.2 s of safety after a hit',
    ),
    heals: true,
    after: 'Gristly Heart',
  },

  row('Rubber Spit', 'fang', 'Shots bounce off two walls', { ricochets: 2 }),
  row('Brittle Tooth', 'fang', 'A shot breaks into two shards on a hit', { shards: 2 }),
  row('Cinder Heels', 'leg', 'A dash leaves a burning trail', { trail: 9 }),
  row('Forked Tongue', 'fang', 'One more shot', { extraShots: 1, power: -0.3 }, '−30% damage'),
  row('Hind Eye', 'fang', 'A second shot flies out behind', { rearShots: 1 }),
  row('Blood Scent', 'fang', 'Shots curve toward prey', { homing: 3, shotSpeed: -0.15 }, '−15% shot speed'),
  row('Weeping Gland', 'fang', 'Shots poison for 1.5 a second', { venom: 1.5 }),
  row('Cold Sweat', 'shell', 'Shots slow their victim for 1.5 s', { chillSeconds: 1.5 }),
  row('Gas Bladder', 'fang', 'The slain burst, for 3 damage', { burst: 3 }),
  row('Horned Brow', 'leg', 'A dash deals 8 to all that it passes through', { ram: 8 }),
  row('Shed Quills', 'leg', 'A dash throws six shots around you', { dashShots: 6 }),
  row('Pet Tick', 'shell', 'A tick circles you, and bites', { orbitals: 1 }),
  row('Spite Sac', 'shell', 'Being hit throws twelve shots around you', { thornShots: 12 }),
  row(
    'Egg Tooth',
    'shell',
    'Shrug off the first hit in each sector',
    { shells: 1, speed: -0.06 },
    '−6% speed',
  ),
  row('Second Moult', 'shell', 'Come back from death, once', { revivals: 1 }),
  row('Twitching Nerve', 'fang', 'A hit arcs to a neighbour for 1.2', { spark: 1.2 }),
  row('Sticky Spit', 'shell', 'Your shots stop theirs', { parry: 1 }),
  row('Oiled Feet', 'leg', 'Webs and acid do nothing; +4% speed', { sureFooted: 1, speed: 0.04 }),
  row('Spinneret', 'leg', 'A dash leaves silk that slows enemies', { silk: 1 }),
  row('Mercy Bite', 'fang', 'A hit kills anything but a boss under 30% HP', { execute: 0.3 }),
  row('Bad Breath', 'fang', '+60% damage up close', { closeBonus: 0.6, range: -0.15 }, '−15% range'),
  row('Stalk Eyes', 'fang', '+45% damage from afar; +20% range', { farBonus: 0.45, range: 0.2 }),
  row('Trapdoor Patience', 'fang', '+45% rate of fire while still', { stillRate: 0.45 }),
  row('Cornered Thing', 'fang', '+70% damage at 2 HP or less', { rageBonus: 0.7 }),
  row('Scavenger Legs', 'leg', 'A kill gives back half a dash', { dashRefund: 0.5 }),
  row('First Bite', 'fang', '+80% damage to the unhurt', { ambushBonus: 0.8 }),
  row('Hatching Dead', 'fang', 'The slain spit three shards', { deathShots: 3 }),
  row('Nervous Jaw', 'fang', '+35% rate of fire', { fireRate: 0.35, scatter: 0.14 }, 'Shots stray'),
  row(
    'Heavy Glob',
    'fang',
    '+50% damage, in fatter shots',
    { power: 0.5, shotRadius: 1, fireRate: -0.2 },
    '−20% rate of fire',
  ),
  row('Bellows', 'shell', 'Twice the knock-back; +20% shot speed', { knockBack: 1, shotSpeed: 0.2 }),
  row('Flea Knees', 'leg', 'Dashes go 35% further and return 20% sooner', {
    dashLength: 0.35,
    stamina: 0.25,
  }),
  row('Lead Belly', 'shell', '25% less damage taken', { damageTaken: -0.25, speed: -0.08 }, '−8% speed'),
  row('Slow Blood', 'shell', 'Each door heals 1 more', { doorHeal: 1 }),
  row('Compound Eye', 'shell', 'Enemy shots fly 25% slower', { enemyShotSpeed: -0.25 }),
  row(
    'Hollow Bones',
    'leg',
    '+22% speed and +1 dash',
    { speed: 0.22, dashCharges: 1, damageTaken: 0.25 },
    '25% more damage taken',
  ),
];

const FLOODED: readonly Mutation[] = [
  row('Abyss Lung', 'leg', '+1 dash', { dashCharges: 1 }),
  row(
    'Rip Current',
    'fang',
    '+12% shot speed; shots pierce one more',
    { shotSpeed: 0.12, pierce: 1, damageTaken: 0.04 },
    '4% more damage taken',
  ),
  {
    ...row('Barnacle Coat', 'shell', '+2 max HP, and a full heal', { maxHp: 2, speed: -0.1 }, '−10% speed'),
    heals: true,
  },
  row(
    'Pearl Cyst',
    'shell',
    'Shrug off a hit in each sector',
    { shells: 1, fireRate: -0.1 },
    '−10% rate of fire',
  ),
  row(
    'Remora Brood',
    'shell',
    'Two fry circle you, and bite',
    { orbitals: 2, stamina: -0.2 },
    'Dashes return 25% later',
  ),
  row(
    'Ink Cloud',
    'shell',
    'A dash leaves silk; 12% less damage taken',
    { silk: 1, damageTaken: -0.12, dashLength: -0.15 },
    '15% shorter dashes',
  ),
  row(
    'Eel Spine',
    'fang',
    'A hit arcs to a neighbour for 2.5',
    { spark: 2.5, mercySeconds: -0.15 },
    '−0.15 s of safety after a hit',
  ),
  row(
    'Urchin Mouth',
    'fang',
    'Two more shots',
    { extraShots: 2, range: -0.35, power: -0.35 },
    '−35% damage and range',
  ),
  row('Harpoon Barb', 'fang', '+30% damage to bosses; +25% shot speed', { bossBonus: 0.3, shotSpeed: 0.25 }),
  row(
    'Depth Charge',
    'fang',
    'The slain burst, for 6 damage',
    { burst: 6, fireRate: -0.12 },
    '−12% rate of fire',
  ),
  row('Stonefish Kiss', 'fang', 'Shots poison for 3 a second', { venom: 3, power: -0.12 }, '−12% damage'),
];

export const MUTATIONS: readonly Mutation[] = [
  ...CELLAR,
  ...FLOODED.map((mutation) => ({ ...mutation, isFlooded: true as const })),
];
