/** Judges keys. As in a typing test, a mistake stays in the word until it is erased. */

import { ticksIn } from '../../../engine/sim/time.ts';
import { comboFactor, damageOfWord, heal, hurt, strike } from './blows.ts';
import { CLASSES, COMBO, FIELD } from './data.ts';
import { TRAITS } from './enemies.ts';
import { sendWord } from './field.ts';
import { effectOf, isAttack, matchedLength, targetOf, traitOf } from './fight.ts';
import { takePickup } from './pickups.ts';
import { BOONS } from './upgrades.ts';
import { ALPHABET, copiesOf, type Fight, type RogueWorld, type Word } from './world.ts';

/** Further wrong characters still count against accuracy, but need no erasing. */
const MAX_WRONG_CHARACTERS = 6;

export function typeCharacter(world: RogueWorld, fight: Fight, given: string): void {
  // Only A to Z, since the case of other letters depends on the engine's version of Unicode.
  const character = given.replace(/[A-Z]/, (letter) => letter.toLowerCase());
  if (character === ' ') {
    // After a word it is habit, and does nothing; inside one it gives that word up.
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
    mistype(world, fight, character);
    return;
  }
  // A letter counts once, or typing and erasing it would buy accuracy and keep a combo alive.
  if (typed.length > goal.reached) {
    goal.reached = typed.length;
    world.tally.keys++;
    noteLetter(world.tally.due, character);
    fight.comboUntilTick += ticksIn(COMBO.secondsPerLetter);
  }
  fight.typed = typed;
  world.events.emit('letter', word?.lane ?? 1, word?.y ?? 0, typed.length);
  if (typed !== goal.text) return;

  fight.typed = '';
  world.tally.characters += typed.length + 1;
  if (word) finishWord(world, fight, word);
  else if (pickup) takePickup(world, fight, pickup.kind);
  fight.comboUntilTick = world.tick + ticksIn(CLASSES[world.hero.classId].comboSeconds);
}

export function erase({ events }: RogueWorld, fight: Fight, all: boolean): void {
  if (fight.typed === '') return;
  fight.typed = all ? '' : fight.typed.slice(0, -1);
  events.emit('erase', 1, FIELD.depth);
}

/** How many of the typed characters, from the first, are right. */
export function rightLength(fight: Fight): number {
  return matchedLength((targetOf(fight) ?? fight.pickup)?.text ?? '', fight.typed);
}

function mistype(world: RogueWorld, fight: Fight, character: string): void {
  const { tally, events } = world;
  const target = targetOf(fight);
  const right = rightLength(fight);
  const wrong = fight.typed.length - right;
  tally.keys++;
  tally.typos++;
  fight.hadTypo = true;
  events.emit('typo', target?.lane ?? 1, target?.y ?? FIELD.depth);
  // Only the first of a row of wrong keys says anything about a letter, or about the typist's care.
  if (wrong === 0) {
    for (const counts of [tally.due, tally.missed]) noteLetter(counts, target?.text[right]);
    if (traitOf(fight) === 'thorns') hurt(world, fight, TRAITS.thorns.damage, target?.lane ?? 1);
  }
  // A first key that begins nothing is not kept, so there is nothing to erase before trying again.
  if (right > 0 && wrong < MAX_WRONG_CHARACTERS) fight.typed += character.length === 1 ? character : '?';
}

function noteLetter(counts: number[], letter = ' '): void {
  if (letter.length === 1 && ALPHABET.includes(letter)) counts[ALPHABET.indexOf(letter)]++;
}

function finishWord(world: RogueWorld, fight: Fight, word: Word): void {
  const { hero, tally, events } = world;
  fight.words = fight.words.filter((other) => other !== word);
  fight.combo++;
  tally.words++;
  tally.bestCombo = Math.max(tally.bestCombo, fight.combo);
  events.emit(isAttack(word) ? 'block' : 'word', word.lane, word.y, fight.combo);
  if (comboFactor(fight.combo) > comboFactor(fight.combo - 1))
    events.emit('comboStep', word.lane, word.y, fight.combo);

  const splits = word.kind === 'attack' && traitOf(fight) === 'hydra';
  fight.lastWordDamage = strike(world, fight, damageOfWord(world, fight, word));
  for (const effect of fight.effects) effect.words = Math.max(0, effect.words - 1);
  heal(
    world,
    copiesOf(hero, 'vampiric') * BOONS.vampiric.heal +
      (effectOf(fight, 'leech')?.amount ?? 0) * word.text.length,
  );
  dropSpentEffects(world, fight);
  if (isAttack(word)) {
    tally.blocks++;
    heal(world, CLASSES[hero.classId].absorb?.heal ?? 0);
  }
  if (splits) sendWord(world, fight, 'spawn');
}

export function expire(world: RogueWorld, fight: Fight): void {
  if (world.tick > fight.comboUntilTick) fight.combo = 0;
  dropSpentEffects(world, fight);
}

function dropSpentEffects({ tick }: RogueWorld, fight: Fight): void {
  fight.effects = fight.effects.filter(({ untilTick, words }) => words > 0 || untilTick > tick);
}
