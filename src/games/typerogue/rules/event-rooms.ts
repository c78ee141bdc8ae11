/** Event rooms. Each offers two choices, and neither is better than the other in every respect. */

import { nextFraction, shuffled } from '../../../engine/math/random.ts';
import { heal } from './damage.ts';
import { changeMaxHp, drawUpgrades, needsSlot, RARITY_WEIGHTS, takeUpgrade } from './offers.ts';
import { kindOf, UPGRADE_IDS, UPGRADES, type UpgradeId } from './upgrades.ts';
import { roomRandom, type TyperogueWorld } from './world.ts';

export interface Outcome {
  readonly hp?: number;
  readonly maxHp?: number;
  readonly gold?: number;
  readonly shield?: number;
  readonly damage?: number;
  readonly nextEnemyHpShare?: number;
  /** Grants a random upgrade of this kind that the hero can use and has a slot for. */
  readonly upgradeKind?: 'spell' | 'passive';
}

export interface EventChoice extends Outcome {
  readonly label: string;
  /** An outcome that happens instead of this one, with a chance of ALTERNATIVE_CHANCE. */
  readonly alternative?: Outcome;
}

export interface EventRoom {
  readonly title: string;
  readonly story: string;
  readonly choices: readonly [EventChoice, EventChoice];
}

function eventRoom(title: string, story: string, first: EventChoice, second: EventChoice): EventRoom {
  return { title, story, choices: [first, second] };
}

export const EVENT_ROOMS: readonly EventRoom[] = [
  eventRoom(
    'The Red Inkwell',
    'The ink is warm, and the well is nearly dry. A quill waits beside a lancet.',
    { label: 'Fill it', hp: -20, damage: 0.25 },
    { label: 'Drink it', hp: 30, maxHp: -5 },
  ),
  eventRoom(
    'A Sleeping Clerk',
    'He snores on the payroll chest, with one hand round the rope of an alarm bell.',
    { label: 'Rob him', gold: 70, nextEnemyHpShare: 0.35 },
    { label: 'Leave a bribe', gold: -20, nextEnemyHpShare: -0.35 },
  ),
  eventRoom(
    'The Proofreader',
    'She has found a flaw in you. She can cut it out, or mark it for a fee.',
    { label: 'Take the cut', maxHp: -15, upgradeKind: 'passive' },
    { label: 'Pay for the note', gold: -25, damage: 0.15 },
  ),
  eventRoom(
    'A Jammed Press',
    'A page of spellwork is caught between the rollers. They twitch now and then.',
    { label: 'Reach in', hp: -25, upgradeKind: 'spell' },
    { label: 'Strip it for brass', gold: 35, nextEnemyHpShare: 0.15 },
  ),
  eventRoom(
    'Dice of Bone',
    'A skeleton rattles its own knuckles in a cup. It would also sell you its ribs.',
    { label: 'Roll', gold: 90, alternative: { hp: -20 } },
    { label: 'Buy the ribs', gold: -15, shield: 35 },
  ),
  eventRoom(
    'The Cold Forge',
    'One heat is left in the coals: enough for a blade or for a breastplate.',
    { label: 'Hone the blade', damage: 0.15 },
    { label: 'Mend the plate', maxHp: 18 },
  ),
  eventRoom(
    'A Wounded Courier',
    'She will not reach the stairs without help. Her satchel clinks.',
    { label: 'Carry her', hp: -15, nextEnemyHpShare: -0.45 },
    { label: 'Take the satchel', gold: 55, maxHp: -8 },
  ),
  eventRoom(
    'Pale Mushrooms',
    'Half of them are supper. The other half look exactly the same.',
    { label: 'Eat', maxHp: 25, alternative: { hp: -25 } },
    { label: 'Sell them on', gold: 20 },
  ),
  eventRoom(
    'The Toll Gate',
    'The keeper takes coin for the easy stair. The other stair is full of knives, and of what they cut loose.',
    { label: 'Pay', gold: -30, hp: 35 },
    { label: 'Take the knives', hp: -18, gold: 50 },
  ),
  eventRoom(
    'A Whispering Index',
    'It offers to look something up. It will tell the next room that you asked.',
    { label: 'Ask', upgradeKind: 'spell', nextEnemyHpShare: 0.4 },
    { label: 'Burn it for warmth', hp: 20 },
  ),
  eventRoom(
    'The Glass Idol',
    'It is sharp, lovely and hollow, and would like you to be the same.',
    { label: 'Kneel', maxHp: -25, damage: 0.45 },
    { label: 'Smash it', hp: -8, shield: 45 },
  ),
  eventRoom(
    'An Empty Bed',
    'Clean sheets, a locked drawer, and footsteps a long way off. There is time for one thing.',
    { label: 'Sleep', hp: 45, nextEnemyHpShare: 0.25 },
    { label: 'Force the drawer', upgradeKind: 'passive', nextEnemyHpShare: 0.5 },
  ),
];

const ALTERNATIVE_CHANCE = 0.5;
/** An event is skipped if one of its choices could take the hero's max HP below this. */
const MIN_HERO_MAX_HP = 30;

function drawUpgrade(world: TyperogueWorld, kind: Outcome['upgradeKind']): UpgradeId | undefined {
  const candidates = UPGRADE_IDS.filter((id) => kindOf(id) === kind && !needsSlot(world.hero, id));
  return drawUpgrades(world, 1, RARITY_WEIGHTS.normal, candidates)[0];
}

/** Whether the hero can afford the outcome, survives it, and can use what it gives. */
function isAvailable(
  world: TyperogueWorld,
  { hp = 0, maxHp = 0, gold = 0, upgradeKind, alternative }: Outcome & Partial<EventChoice>,
): boolean {
  const { hero } = world;
  const canPay = hero.hp + hp > 0 && hero.gold + gold >= 0 && hero.maxHp + maxHp >= MIN_HERO_MAX_HP;
  const isUseful =
    (hp <= 0 || hero.hp < hero.maxHp) && (!upgradeKind || drawUpgrade(world, upgradeKind) !== undefined);
  return canPay && isUseful && (!alternative || isAvailable(world, alternative));
}

export function enterEventRoom(world: TyperogueWorld): void {
  const available = shuffled(roomRandom(world, 'dilemma'), [...EVENT_ROOMS.keys()]).filter((row) =>
    EVENT_ROOMS[row].choices.every((choice) => isAvailable(world, choice)),
  );
  // The Cold Forge costs nothing, so at least one event is always available.
  world.dilemmas.push(available.find((row) => !world.dilemmas.includes(row)) ?? available[0]);
  world.phase = 'event';
}

export function currentEventRoom({ dilemmas }: TyperogueWorld): EventRoom {
  return EVENT_ROOMS[dilemmas[dilemmas.length - 1]];
}

/** Returns a description of the choice's outcome. */
export function applyChoice(world: TyperogueWorld, choice: EventChoice): string {
  const { hero } = world;
  const roll = nextFraction(roomRandom(world, 'coin'));
  const outcome = choice.alternative && roll < ALTERNATIVE_CHANCE ? choice.alternative : choice;
  const { hp = 0, maxHp = 0, gold = 0, shield = 0, damage = 0, nextEnemyHpShare = 0 } = outcome;
  const upgrade = outcome.upgradeKind && drawUpgrade(world, outcome.upgradeKind);
  if (hp > 0) heal(world, hp);
  else hero.hp += hp;
  changeMaxHp(hero, maxHp);
  hero.gold += gold;
  hero.shield += shield;
  hero.damageBonus += damage;
  hero.omen += nextEnemyHpShare;
  if (upgrade) takeUpgrade(world, upgrade);
  return describeOutcome(outcome, upgrade && UPGRADES[upgrade].name)
    .map(({ text }) => text)
    .join(', ');
}

export function describeOutcome(
  { hp, maxHp, gold, shield, damage, nextEnemyHpShare, upgradeKind }: Outcome,
  upgradeName = `a random ${upgradeKind}`,
): { text: string; isGood: boolean }[] {
  const signed = (amount: number) => (amount > 0 ? `+${amount}` : `−${-amount}`);
  const amounts = Object.entries({ HP: hp, 'max HP': maxHp, gold, shield, 'damage multiplier': damage });
  const parts = amounts.flatMap(([name, amount]) =>
    amount ? [{ text: `${signed(amount)} ${name}`, isGood: amount > 0 }] : [],
  );
  if (upgradeKind) parts.push({ text: `gain ${upgradeName}`, isGood: true });
  if (nextEnemyHpShare) {
    const percent = Math.round(nextEnemyHpShare * 100);
    parts.push({ text: `next enemy ${signed(percent)}% HP`, isGood: nextEnemyHpShare < 0 });
  }
  return parts;
}
