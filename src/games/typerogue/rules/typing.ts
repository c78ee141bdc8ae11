/** Handles typed characters. As in a typing test, a typo stays in the input until it is erased. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { comboFactor, damageEnemy, damageHero, damageOfWord, heal } from './damage.ts';
import { CLASSES, COMBO, FIELD, MIDDLE_LANE } from './data.ts';
import { TRAITS } from './enemies.ts';
import { spawnWord } from './field.ts';
import { effectOf, isAttack, matchedLength, targetOf, traitOf } from './fight.ts';
import { takePickup } from './pickups.ts';
import { BOONS } from './upgrades.ts';
import { ALPHABET, copiesOf, type Fight, type TyperogueWorld, type Word } from './world.ts';

/** Wrong characters beyond this number still count against accuracy, but do not have to be erased. */
const MAX_WRONG_CHARACTERS = 6;

export function typeCharacter(world: TyperogueWorld, fight: Fight, input: string): void {
  // Convert only A to Z. The case of other letters depends on the JavaScript engine's Unicode version.
  const character = input.replace(/[A-Z]/, (letter) => letter.toLowerCase());
  if (character === ' ') {
    // Space clears the input. A finished word leaves the input empty, so a habitual space does no harm.
    erase(world, fight, true);
    return;
  }
  if (world.tick <= fight.leftoverUntilTick && fight.leftover.startsWith(character)) {
    fight.leftover = fight.leftover.slice(1);
    return;
  }
  fight.leftover = '';

  const typed = fight.typed + character;
  const word = fight.words.find(({ text }) => text.startsWith(typed));
  const pickup = fight.pickup?.text.startsWith(typed) ? fight.pickup : null;
  const goal = word ?? pickup;
  if (!goal) {
    recordTypo(world, fight, character);
    return;
  }
  // Each letter of a word counts once. Otherwise retyping it would raise accuracy and extend the combo.
  if (typed.length > goal.reached) {
    goal.reached = typed.length;
    world.tally.keys++;
    countLetter(world.tally.due, character);
    fight.comboUntilTick += ticksIn(COMBO.secondsPerLetter);
  }
  fight.typed = typed;
  world.events.emit('letter', word?.lane ?? MIDDLE_LANE, word?.y ?? 0, typed.length);
  if (typed !== goal.text) return;

  fight.typed = '';
  world.tally.characters += typed.length + 1;
  if (word) finishWord(world, fight, word);
  else if (pickup) takePickup(world, fight, pickup.kind);
  fight.comboUntilTick = world.tick + ticksIn(CLASSES[world.hero.classId].comboSeconds);
}

export function erase({ events }: TyperogueWorld, fight: Fight, all: boolean): void {
  if (fight.typed === '') return;
  fight.typed = all ? '' : fight.typed.slice(0, -1);
  events.emit('erase', MIDDLE_LANE, FIELD.depth);
}

/** The number of typed characters before the first mistake. */
export function correctLength(fight: Fight): number {
  return matchedLength((targetOf(fight) ?? fight.pickup)?.text ?? '', fight.typed);
}

function recordTypo(world: TyperogueWorld, fight: Fight, character: string): void {
  const { tally, events } = world;
  const target = targetOf(fight);
  const correctCount = correctLength(fight);
  const wrongCount = fight.typed.length - correctCount;
  tally.keys++;
  tally.typos++;
  fight.hadTypo = true;
  events.emit('typo', target?.lane ?? MIDDLE_LANE, target?.y ?? FIELD.depth);
  // Only the first of consecutive wrong keys counts against the expected letter or triggers thorns.
  if (wrongCount === 0) {
    for (const counts of [tally.due, tally.missed]) countLetter(counts, target?.text[correctCount]);
    if (traitOf(fight) === 'thorns')
      damageHero(world, fight, TRAITS.thorns.damage, target?.lane ?? MIDDLE_LANE);
  }
  // A first key that matches no word is discarded, so there is nothing to erase before trying again.
  if (correctCount > 0 && wrongCount < MAX_WRONG_CHARACTERS)
    fight.typed += character.length === 1 ? character : '?';
}

function countLetter(counts: number[], letter = ' '): void {
  if (letter.length === 1 && ALPHABET.includes(letter)) counts[ALPHABET.indexOf(letter)]++;
}

function finishWord(world: TyperogueWorld, fight: Fight, word: Word): void {
  const { hero, tally, events } = world;
  fight.words = fight.words.filter((other) => other !== word);
  fight.combo++;
  tally.words++;
  tally.bestCombo = Math.max(tally.bestCombo, fight.combo);
  events.emit(isAttack(word) ? 'block' : 'word', word.lane, word.y, fight.combo);
  if (comboFactor(fight.combo) > comboFactor(fight.combo - 1))
    events.emit('comboStep', word.lane, word.y, fight.combo);

  const splits = word.kind === 'attack' && traitOf(fight) === 'split';
  fight.lastWordDamage = damageEnemy(world, fight, damageOfWord(world, fight, word));
  for (const effect of fight.effects) effect.words = Math.max(0, effect.words - 1);
  const vampiricHp = copiesOf(hero, 'vampiric') * BOONS.vampiric.heal;
  const leechHp = (effectOf(fight, 'leech')?.amount ?? 0) * word.text.length;
  heal(world, vampiricHp + leechHp);
  removeExpiredEffects(world, fight);
  if (isAttack(word)) {
    tally.blocks++;
    heal(world, CLASSES[hero.classId].absorb?.heal ?? 0);
  }
  if (splits) spawnWord(world, fight, 'spawn');
}

export function expireComboAndEffects(world: TyperogueWorld, fight: Fight): void {
  if (world.tick > fight.comboUntilTick) fight.combo = 0;
  removeExpiredEffects(world, fight);
}

function removeExpiredEffects({ tick }: TyperogueWorld, fight: Fight): void {
  fight.effects = fight.effects.filter(({ untilTick, words }) => words > 0 || untilTick > tick);
}
