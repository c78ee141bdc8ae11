/** Damage and healing, both ways. All are whole numbers, so what is shown is what counts. */

import { CLASSES, COMBO, DIFFICULTIES, FIELD } from './data.ts';
import { ENEMIES, TRAITS } from './enemies.ts';
import { effectOf, isAttack, traitOf } from './fight.ts';
import { BOONS } from './upgrades.ts';
import { copiesOf, type Fight, type Hero, type RogueWorld, type Word } from './world.ts';

export function comboFactor(combo: number): number {
  return COMBO.steps.find(({ words }) => combo >= words)?.factor ?? 1;
}

/** What every word is multiplied by, whatever the word and the moment. */
export function standingFactor(hero: Hero, fight: Fight | null): number {
  const bonus =
    hero.damageBonus + copiesOf(hero, 'sharpMind') * BOONS.sharpMind.damage + (fight?.damageBonus ?? 0);
  return (CLASSES[hero.classId].damage + bonus) * (copiesOf(hero, 'chaos') > 0 ? BOONS.chaos.factor : 1);
}

export function damageOfWord({ hero }: RogueWorld, fight: Fight, word: Word): number {
  const { mastery, absorb } = CLASSES[hero.classId];
  const { berserker, longshot, inject } = BOONS;
  const letters = word.text.length;
  let factor = standingFactor(hero, fight) * comboFactor(fight.combo) * word.mark;
  if (mastery && letters >= mastery.letters) factor *= mastery.factor;
  if (absorb && isAttack(word)) factor *= absorb.factor;
  if (copiesOf(hero, 'longshot') > 0 && letters >= longshot.letters) factor *= longshot.factor;
  if (copiesOf(hero, 'berserker') > 0 && hero.hp < hero.maxHp * berserker.belowShare)
    factor *= berserker.factor;
  if (word.kind === 'power') factor *= inject.factor;
  if (traitOf(fight) === 'bulwark' && !isAttack(word)) factor *= TRAITS.bulwark.factor;
  factor *= (effectOf(fight, 'reave')?.amount ?? 1) * (1 + (effectOf(fight, 'chain')?.amount ?? 0));
  return letters * factor;
}

/** Returns what it dealt. The last blow counts in full toward the score. */
export function strike({ tally, events }: RogueWorld, fight: Fight, amount: number): number {
  const dealt = Math.round(amount);
  fight.hp = Math.max(0, fight.hp - dealt);
  tally.damage += dealt;
  tally.hardestBlow = Math.max(tally.hardestBlow, dealt);
  events.emit('damage', 1, 0, dealt);
  const phases = ENEMIES[fight.enemy].phases ?? [];
  const stage = phases.filter(({ belowShare }) => fight.hp <= fight.maxHp * belowShare).length;
  if (stage > fight.stage && fight.hp > 0) {
    fight.stage = stage;
    events.emit('phase', 1, 0);
  }
  return dealt;
}

/** Returns how much it healed. */
export function heal({ hero, events }: RogueWorld, amount: number): number {
  const healed = Math.min(Math.round(amount), hero.maxHp - hero.hp);
  hero.hp += healed;
  if (healed > 0) events.emit('heal', 1, FIELD.depth, healed);
  return healed;
}

export function blowOf({ difficulty }: RogueWorld, { enemy }: Fight): number {
  return Math.round(ENEMIES[enemy].damage * DIFFICULTIES[difficulty].enemyDamage);
}

/** An attack word has landed. */
export function takeBlow(world: RogueWorld, fight: Fight, lane: number): void {
  const wasHurt = hurt(world, fight, blowOf(world, fight), lane);
  if (wasHurt && traitOf(fight) === 'plunder')
    world.hero.gold = Math.max(0, world.hero.gold - TRAITS.plunder.gold);
}

/** Says whether any of it got past the ward and the shield. */
export function hurt({ hero, events }: RogueWorld, fight: Fight, amount: number, lane: number): boolean {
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
