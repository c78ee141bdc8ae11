/** Words: which come, where they start, how they fall, and what happens when they land. */

import TIERS from 'virtual:words';
import { nextBelow, nextFraction, nextItem, shuffled } from '../../../engine/math/random.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { takeBlow } from './blows.ts';
import { CLASSES, DIFFICULTIES, FIELD } from './data.ts';
import { ENEMIES, TRAITS } from './enemies.ts';
import { effectOf, isAttack, phaseOf, removeWord, targetOf, traitOf } from './fight.ts';
import { BOONS } from './upgrades.ts';
import { copiesOf, type Fight, type RogueWorld, randomHere, type Word } from './world.ts';

const POWER_WORDS = 'zap hex pow jolt bolt rend maul fury doom slam bash gash'.split(' ');
const LANES = Array.from({ length: FIELD.lanes }, (_, lane) => lane);
/** A fight gives half of these to its attack words and half to the rest, to use in turn, so that one key picks a target. */
const INITIALS = 'a bx c d e f g h ijq kz l m n o p r s t uv wy'.split(' ');
/** After so many, any initial will do: few words end in u or v, for the Tome to spell backwards. */
const PATIENT_DRAWS = 200;

export function wordSpeed({ hero, difficulty }: RogueWorld, fight: Fight): number {
  if (effectOf(fight, 'freeze')) return 0;
  let speed = ENEMIES[fight.enemy].speed * (phaseOf(fight)?.speed ?? 1) * DIFFICULTIES[difficulty].wordSpeed;
  for (const boon of hero.boons) if (boon === 'quickStep' || boon === 'chaos') speed *= BOONS[boon].speed;
  return (speed * (1 - (effectOf(fight, 'haste')?.amount ?? 0))) / (effectOf(fight, 'slow')?.amount ?? 1);
}

export function isHidden(fight: Fight, word: Word): boolean {
  return word.fades && word.y > TRAITS.fade.from && word.y < TRAITS.fade.to && targetOf(fight) !== word;
}

export function dropWords(world: RogueWorld, fight: Fight): void {
  fight.fell = perTick(wordSpeed(world, fight));
  for (const word of fight.words) word.y += fight.fell;
  for (const word of fight.words.filter(({ y }) => y >= FIELD.depth)) {
    if (isSpared(fight, word)) {
      word.y = FIELD.depth;
      continue;
    }
    removeWord(world, fight, word);
    if (isAttack(word)) takeBlow(world, fight, word.lane);
  }
}

/** A harmless word that is half typed waits on the line, until the next in its lane needs the room. */
function isSpared(fight: Fight, word: Word): boolean {
  if (isAttack(word) || targetOf(fight) !== word) return false;
  return !fight.words.some(
    (other) => other !== word && other.lane === word.lane && other.y > FIELD.depth - FIELD.rowHeight,
  );
}

export function sendDueWords(world: RogueWorld, fight: Fight): void {
  const enemy = ENEMIES[fight.enemy];
  const difficulty = DIFFICULTIES[world.difficulty];
  const { wordGap = 1, extraSupply = 0 } = CLASSES[world.hero.classId];
  const phase = phaseOf(fight);
  if (effectOf(fight, 'freeze')) {
    fight.nextAttackTick++;
    fight.nextWordTick++;
  }

  if (world.tick >= fight.nextAttackTick) {
    // Not added to what is owed: slowed words must not pile up a flood behind them.
    fight.owedAttacks = enemy.salvo + (phase?.extraSalvo ?? 0);
    fight.nextAttackTick += ticksIn(enemy.attackSeconds * difficulty.attackGap * (phase?.gap ?? 1));
    world.events.emit('attack', 1, 0);
  }
  while (fight.owedAttacks > 0 && sendWord(world, fight, 'attack')) fight.owedAttacks--;

  const hasRoom = fight.words.filter((word) => !isAttack(word)).length < difficulty.maxPlainWords;
  const isShort = () =>
    fight.words.filter((word) => !isHidden(fight, word)).length < FIELD.supply + extraSupply;
  let isDue = world.tick >= fight.nextWordTick && hasRoom;
  while ((isDue || isShort()) && sendWord(world, fight, plainKind(world, fight))) {
    fight.nextWordTick =
      world.tick + ticksIn(enemy.wordSeconds * difficulty.wordGap * wordGap * (phase?.gap ?? 1));
    isDue = false;
  }
}

function plainKind({ hero }: RogueWorld, { random }: Fight): Word['kind'] {
  return copiesOf(hero, 'inject') > 0 && nextFraction(random) < BOONS.inject.share ? 'power' : 'plain';
}

/** Returns false if no lane has room at its top. */
export function sendWord(world: RogueWorld, fight: Fight, kind: Word['kind']): boolean {
  const headroom = LANES.map((lane) =>
    fight.words.reduce(
      (least: number, word) => (word.lane === lane ? Math.min(least, word.y) : least),
      FIELD.depth,
    ),
  );
  const most = Math.max(...headroom);
  if (most < FIELD.rowHeight) return false;
  const serial = ++fight.births;
  fight.words.push({
    serial,
    kind,
    text: drawText(world, fight, kind),
    lane: nextItem(
      fight.random,
      LANES.filter((lane) => headroom[lane] === most),
    ),
    y: 0,
    fades: traitOf(fight) === 'fade' && serial % TRAITS.fade.everyWords === 0,
    mark: 1,
    reached: 0,
  });
  return true;
}

/**
 * A fight's nth plain word, and its nth attack word, are the same however it is played. The one exception keeps
 * any word from beginning with another on the field, so that finishing one is never in doubt.
 */
function drawText(world: RogueWorld, fight: Fight, kind: Word['kind']): string {
  const ordinal = fight.dealt[kind]++;
  const random = randomHere(world, `${kind} word ${ordinal}`);
  const half = INITIALS.length / 2;
  const isRed = kind === 'attack' || kind === 'spawn';
  const initials = shuffled(randomHere(world, 'initials'), INITIALS)[(isRed ? half : 0) + (ordinal % half)];
  const [lowest, highest] = ENEMIES[fight.enemy].tiers;
  const top = copiesOf(world.hero, 'purge') > 0 ? Math.min(highest, BOONS.purge.highestTier) : highest;
  const tier = kind === 'spawn' || kind === 'power' ? 0 : lowest + nextBelow(random, top - lowest + 1);
  const isFree = (text: string) =>
    !fight.words.some((word) => word.text.startsWith(text) || text.startsWith(word.text));

  const isUnique = (text: string) => !fight.words.some((word) => word.text[0] === text[0]);
  const special = kind === 'power' ? shuffled(random, POWER_WORDS).find(isUnique) : undefined;
  if (special) return special;
  for (let draw = 0; ; draw++) {
    const drawn = nextItem(random, TIERS[tier]);
    const text = kind === 'plain' && traitOf(fight) === 'backwards' ? [...drawn].reverse().join('') : drawn;
    if ((draw > PATIENT_DRAWS || initials.includes(text[0])) && isFree(text)) return text;
  }
}

export function scrambleIfDue(world: RogueWorld, fight: Fight): void {
  if (world.tick < fight.nextScrambleTick) return;
  fight.nextScrambleTick += ticksIn(TRAITS.scramble.everySeconds);
  if (traitOf(fight) !== 'scramble') return;
  // Whole lanes move, so no word lands on another; round a ring, so none stays where it was.
  const ring = shuffled(fight.random, LANES);
  for (const word of fight.words) word.lane = ring[(ring.indexOf(word.lane) + 1) % ring.length];
  world.events.emit('scramble', 1, 0);
}
