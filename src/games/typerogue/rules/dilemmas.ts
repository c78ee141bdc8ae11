/** Event rooms. Each offers two ways, and neither is simply the better. */

import { nextFraction, shuffled } from '../../../engine/math/random.ts';
import { heal } from './blows.ts';
import { changeMaxHp, drawUpgrades, needsSlot, ODDS, takeUpgrade } from './offers.ts';
import { kindOf, UPGRADE_IDS, UPGRADES, type UpgradeId } from './upgrades.ts';
import { type RogueWorld, randomHere } from './world.ts';

export interface Outcome {
  readonly hp?: number;
  readonly maxHp?: number;
  readonly gold?: number;
  readonly shield?: number;
  readonly damage?: number;
  /** On the next enemy's HP, as a share. */
  readonly omen?: number;
  /** A random one that the hero has a use and a slot for. */
  readonly gift?: 'spell' | 'passive';
}

export interface Way extends Outcome {
  readonly label: string;
  /** On the toss of a coin, this happens instead. */
  readonly orElse?: Outcome;
}

export interface Dilemma {
  readonly title: string;
  readonly story: string;
  readonly ways: readonly [Way, Way];
}

function dilemma(title: string, story: string, first: Way, second: Way): Dilemma {
  return { title, story, ways: [first, second] };
}

export const DILEMMAS: readonly Dilemma[] = [
  dilemma(
    'The Red Inkwell',
    'The ink is warm, and the well is nearly dry. A quill waits beside a lancet.',
    { label: 'Fill it', hp: -20, damage: 0.25 },
    { label: 'Drink it', hp: 30, maxHp: -5 },
  ),
  dilemma(
    'A Sleeping Clerk',
    'He snores on the payroll chest, with one hand round the rope of an alarm bell.',
    { label: 'Rob him', gold: 70, omen: 0.35 },
    { label: 'Leave a bribe', gold: -20, omen: -0.35 },
  ),
  dilemma(
    'The Proofreader',
    'She has found a flaw in you. She can cut it out, or mark it for a fee.',
    { label: 'Take the cut', maxHp: -15, gift: 'passive' },
    { label: 'Pay for the note', gold: -25, damage: 0.15 },
  ),
  dilemma(
    'A Jammed Press',
    'A page of spellwork is caught between the rollers. They twitch now and then.',
    { label: 'Reach in', hp: -25, gift: 'spell' },
    { label: 'Strip it for brass', gold: 35, omen: 0.15 },
  ),
  dilemma(
    'Dice of Bone',
    'A skeleton rattles its own knuckles in a cup. It would also sell you its ribs.',
    { label: 'Roll', gold: 90, orElse: { hp: -20 } },
    { label: 'Buy the ribs', gold: -15, shield: 35 },
  ),
  dilemma(
    'The Cold Forge',
    'One heat is left in the coals: enough for a blade or for a breastplate.',
    { label: 'Hone the blade', damage: 0.15 },
    { label: 'Mend the plate', maxHp: 18 },
  ),
  dilemma(
    'A Wounded Courier',
    'She will not reach the stairs without help. Her satchel clinks.',
    { label: 'Carry her', hp: -15, omen: -0.45 },
    { label: 'Take the satchel', gold: 55, maxHp: -8 },
  ),
  dilemma(
    'Pale Mushrooms',
    'Half of them are supper. The other half look exactly the same.',
    { label: 'Eat', maxHp: 25, orElse: { hp: -25 } },
    { label: 'Sell them on', gold: 20 },
  ),
  dilemma(
    'The Toll Gate',
    'The keeper takes coin for the easy stair. The other stair is full of knives, and of what they cut loose.',
    { label: 'Pay', gold: -30, hp: 35 },
    { label: 'Take the knives', hp: -18, gold: 50 },
  ),
  dilemma(
    'A Whispering Index',
    'It offers to look something up. It will tell the next room that you asked.',
    { label: 'Ask', gift: 'spell', omen: 0.4 },
    { label: 'Burn it for warmth', hp: 20 },
  ),
  dilemma(
    'The Glass Idol',
    'It is sharp, lovely and hollow, and would like you to be the same.',
    { label: 'Kneel', maxHp: -25, damage: 0.45 },
    { label: 'Smash it', hp: -8, shield: 45 },
  ),
  dilemma(
    'An Empty Music',
    'Clean sheets, a locked drawer, and footsteps a long way off. There is time for one thing.',
    { label: 'Sleep', hp: 45, omen: 0.25 },
    { label: 'Force the drawer', gift: 'passive', omen: 0.5 },
  ),
];

const COIN = 0.5;
/** No dilemma is met that could leave the hero with less. */
const LEAST_MAX_HP = 30;

function giftFor(world: RogueWorld, kind: Outcome['gift']): UpgradeId | undefined {
  const among = UPGRADE_IDS.filter((id) => kindOf(id) === kind && !needsSlot(world.hero, id));
  return drawUpgrades(world, 1, ODDS.plain, among)[0];
}

/** It can be paid for, cannot kill, and gives something that the hero can use. */
function isOpen(
  world: RogueWorld,
  { hp = 0, maxHp = 0, gold = 0, gift, orElse }: Outcome & Partial<Way>,
): boolean {
  const { hero } = world;
  const canPay = hero.hp + hp > 0 && hero.gold + gold >= 0 && hero.maxHp + maxHp >= LEAST_MAX_HP;
  const isWanted = (hp <= 0 || hero.hp < hero.maxHp) && (!gift || giftFor(world, gift) !== undefined);
  return canPay && isWanted && (!orElse || isOpen(world, orElse));
}

export function meetDilemma(world: RogueWorld): void {
  const open = shuffled(randomHere(world, 'dilemma'), [...DILEMMAS.keys()]).filter((row) =>
    DILEMMAS[row].ways.every((way) => isOpen(world, way)),
  );
  // The forge costs nothing, so one is always open.
  world.dilemmas.push(open.find((row) => !world.dilemmas.includes(row)) ?? open[0]);
  world.phase = 'event';
}

export function presentDilemma({ dilemmas }: RogueWorld): Dilemma {
  return DILEMMAS[dilemmas[dilemmas.length - 1]];
}

/** Returns what came of it, in words. */
export function takeWay(world: RogueWorld, way: Way): string {
  const { hero } = world;
  const outcome = way.orElse && nextFraction(randomHere(world, 'coin')) < COIN ? way.orElse : way;
  const { hp = 0, maxHp = 0, gold = 0, shield = 0, damage = 0, omen = 0 } = outcome;
  const gift = outcome.gift && giftFor(world, outcome.gift);
  if (hp > 0) heal(world, hp);
  else hero.hp += hp;
  changeMaxHp(hero, maxHp);
  hero.gold += gold;
  hero.shield += shield;
  hero.damageBonus += damage;
  hero.omen += omen;
  if (gift) takeUpgrade(world, gift);
  return consequencesOf(outcome, gift && UPGRADES[gift].name)
    .map(({ text }) => text)
    .join(', ');
}

export function consequencesOf(
  { hp, maxHp, gold, shield, damage, omen, gift }: Outcome,
  giftName = `a random ${gift}`,
): { text: string; isGood: boolean }[] {
  const signed = (amount: number) => (amount > 0 ? `+${amount}` : `−${-amount}`);
  const amounts = Object.entries({ HP: hp, 'max HP': maxHp, gold, shield, damage });
  return [
    ...amounts.flatMap(([name, amount]) =>
      amount ? [{ text: `${signed(amount)} ${name}`, isGood: amount > 0 }] : [],
    ),
    ...(gift ? [{ text: `gain ${giftName}`, isGood: true }] : []),
    ...(omen ? [{ text: `next enemy ${signed(Math.round(omen * 100))}% HP`, isGood: omen < 0 }] : []),
  ];
}
