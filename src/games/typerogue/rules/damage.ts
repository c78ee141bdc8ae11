/** Applies damage and healing. Amounts are rounded, so that the number shown is the number applied. */

import { CLASSES, COMBO, DIFFICULTIES, FIELD, MIDDLE_LANE } from './data.ts';
import { ENEMIES, TRAITS } from './enemies.ts';
import { effectOf, isAttack, traitOf } from './fight.ts';
import { BOONS } from './upgrades.ts';
import { copiesOf, type Fight, type Hero, type TyperogueWorld, type Word } from './world.ts';

export function comboFactor(combo: number): number {
  return COMBO.steps.find(({ words }) => combo >= words)?.factor ?? 1;
}

/** The damage factor that applies to every word: the class, run and fight bonuses, and Chaos. */
export function baseDamageFactor(hero: Hero, fight: Fight | null): number {
  const bonus =
    hero.damageBonus + copiesOf(hero, 'sharpMind') * BOONS.sharpMind.damage + (fight?.damageBonus ?? 0);
  return (CLASSES[hero.classId].damage + bonus) * (copiesOf(hero, 'chaos') > 0 ? BOONS.chaos.factor : 1);
}

export function damageOfWord({ hero }: TyperogueWorld, fight: Fight, word: Word): number {
  const { mastery, absorb } = CLASSES[hero.classId];
  const { berserker, longshot, inject } = BOONS;
  const letters = word.text.length;
  let factor = baseDamageFactor(hero, fight) * comboFactor(fight.combo) * word.mark;
  if (mastery && letters >= mastery.letters) factor *= mastery.factor;
  if (absorb && isAttack(word)) factor *= absorb.factor;
  if (copiesOf(hero, 'longshot') > 0 && letters >= longshot.letters) factor *= longshot.factor;
  if (copiesOf(hero, 'berserker') > 0 && hero.hp < hero.maxHp * berserker.belowHpShare)
    factor *= berserker.factor;
  if (word.kind === 'power') factor *= inject.factor;
  if (traitOf(fight) === 'armour' && !isAttack(word)) factor *= TRAITS.armour.factor;
  factor *= (effectOf(fight, 'reave')?.amount ?? 1) * (1 + (effectOf(fight, 'chain')?.amount ?? 0));
  return letters * factor;
}

/** Returns the damage dealt. Damage beyond the enemy's remaining HP still counts toward the score. */
export function damageEnemy({ tally, events }: TyperogueWorld, fight: Fight, amount: number): number {
  const dealt = Math.round(amount);
  fight.hp = Math.max(0, fight.hp - dealt);
  tally.damage += dealt;
  tally.hardestBlow = Math.max(tally.hardestBlow, dealt);
  events.emit('damage', MIDDLE_LANE, 0, dealt);
  const phases = ENEMIES[fight.enemy].phases ?? [];
  const stage = phases.filter(({ belowHpShare }) => fight.hp <= fight.maxHp * belowHpShare).length;
  if (stage > fight.stage && fight.hp > 0) {
    fight.stage = stage;
    events.emit('phase', MIDDLE_LANE, 0);
  }
  return dealt;
}

/** Returns the HP actually gained. */
export function heal({ hero, events }: TyperogueWorld, amount: number): number {
  const healed = Math.min(Math.round(amount), hero.maxHp - hero.hp);
  hero.hp += healed;
  if (healed > 0) events.emit('heal', MIDDLE_LANE, FIELD.depth, healed);
  return healed;
}

export function attackDamageOf({ difficulty }: TyperogueWorld, { enemy }: Fight): number {
  return Math.round(ENEMIES[enemy].damage * DIFFICULTIES[difficulty].enemyDamageFactor);
}

export function landAttack(world: TyperogueWorld, fight: Fight, lane: number): void {
  const wasHurt = damageHero(world, fight, attackDamageOf(world, fight), lane);
  if (wasHurt && traitOf(fight) === 'stealGold')
    world.hero.gold = Math.max(0, world.hero.gold - TRAITS.stealGold.gold);
}

/** Returns whether the hero lost HP, after Ward and the shield. */
export function damageHero(
  { hero, events }: TyperogueWorld,
  fight: Fight,
  amount: number,
  lane: number,
): boolean {
  const isWarded = effectOf(fight, 'ward') !== undefined;
  const absorbed = isWarded ? amount : Math.min(hero.shield, amount);
  if (!isWarded) hero.shield -= absorbed;
  if (absorbed > 0) events.emit('absorbed', lane, FIELD.depth, absorbed);
  if (absorbed === amount) return false;

  hero.hp = Math.max(0, hero.hp - (amount - absorbed));
  fight.combo = 0;
  fight.wasHurt = true;
  events.emit('hurt', lane, FIELD.depth, amount - absorbed);
  if (hero.hp === 0 && copiesOf(hero, 'deathless') > 0 && !hero.hasRevived) {
    hero.hasRevived = true;
    hero.hp = Math.round(hero.maxHp * BOONS.deathless.hpShare);
    events.emit('revive', lane, FIELD.depth);
  }
  return true;
}
