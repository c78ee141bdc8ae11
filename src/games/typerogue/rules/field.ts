/** Spawns words, moves them down the field, and handles those that land. */

import TIERS from 'virtual:words';
import { nextBelow, nextFraction, nextItem, shuffled } from '../../../engine/math/random.ts';
import { perTick, ticksIn } from '../../../engine/sim/time.ts';
import { landAttack } from './damage.ts';
import { CLASSES, DIFFICULTIES, FIELD, MIDDLE_LANE } from './data.ts';
import { ENEMIES, TRAITS } from './enemies.ts';
import { effectOf, isAttack, phaseOf, removeWord, targetOf, traitOf } from './fight.ts';
import { BOONS } from './upgrades.ts';
import { copiesOf, type Fight, roomRandom, type TyperogueWorld, type Word } from './world.ts';

const POWER_WORDS = 'zap hex pow jolt bolt rend maul fury doom slam bash gash'.split(' ');
const LANES = Array.from({ length: FIELD.lanes }, (_, lane) => lane);
/**
 * Groups of first letters. Each fight gives half of the groups to attack words and half to other words, and
 * cycles through them, so that the first key usually identifies one word.
 */
const INITIAL_GROUPS = 'a bx c d e f g h ijq kz l m n o p r s t uv wy'.split(' ');
/** After this many draws any first letter is accepted, because few reversed words begin with u or v. */
const MAX_DRAWS_FOR_INITIAL = 200;

export function wordSpeed({ hero, difficulty }: TyperogueWorld, fight: Fight): number {
  if (effectOf(fight, 'freeze')) return 0;
  let speed =
    ENEMIES[fight.enemy].pixelsPerSecond *
    (phaseOf(fight)?.speedFactor ?? 1) *
    DIFFICULTIES[difficulty].wordSpeedFactor;
  for (const boon of hero.boons) {
    if (boon === 'quickStep' || boon === 'chaos') speed *= BOONS[boon].speedFactor;
  }
  return (speed * (1 - (effectOf(fight, 'haste')?.amount ?? 0))) / (effectOf(fight, 'slow')?.amount ?? 1);
}

export function isHidden(fight: Fight, word: Word): boolean {
  return word.fades && word.y > TRAITS.fade.fromY && word.y < TRAITS.fade.toY && targetOf(fight) !== word;
}

export function moveWords(world: TyperogueWorld, fight: Fight): void {
  fight.fell = perTick(wordSpeed(world, fight));
  for (const word of fight.words) word.y += fight.fell;
  for (const word of fight.words.filter(({ y }) => y >= FIELD.depth)) {
    if (waitsAtBottom(fight, word)) {
      word.y = FIELD.depth;
      continue;
    }
    removeWord(world, fight, word);
    if (isAttack(word)) landAttack(world, fight, word.lane);
  }
}

/** A plain or power word that is being typed waits at the bottom until its lane's next word is close. */
function waitsAtBottom(fight: Fight, word: Word): boolean {
  if (isAttack(word) || targetOf(fight) !== word) return false;
  return !fight.words.some(
    (other) => other !== word && other.lane === word.lane && other.y > FIELD.depth - FIELD.rowHeight,
  );
}

export function spawnDueWords(world: TyperogueWorld, fight: Fight): void {
  const enemy = ENEMIES[fight.enemy];
  const difficulty = DIFFICULTIES[world.difficulty];
  const { wordIntervalFactor = 1, extraMinWords = 0 } = CLASSES[world.hero.classId];
  const phase = phaseOf(fight);
  if (effectOf(fight, 'freeze')) {
    fight.nextAttackTick++;
    fight.nextWordTick++;
  }

  if (world.tick >= fight.nextAttackTick) {
    // Assign instead of adding, so that salvos do not accumulate while slowed words block the lanes.
    fight.owedAttacks = enemy.salvo + (phase?.extraSalvo ?? 0);
    fight.nextAttackTick += ticksIn(
      enemy.attackIntervalSeconds * difficulty.attackIntervalFactor * (phase?.intervalFactor ?? 1),
    );
    world.events.emit('attack', MIDDLE_LANE, 0);
  }
  while (fight.owedAttacks > 0 && spawnWord(world, fight, 'attack')) fight.owedAttacks--;

  const hasRoom = fight.words.filter((word) => !isAttack(word)).length < difficulty.maxPlainWords;
  const hasTooFewWords = () =>
    fight.words.filter((word) => !isHidden(fight, word)).length < FIELD.minWords + extraMinWords;
  let isDue = world.tick >= fight.nextWordTick && hasRoom;
  while ((isDue || hasTooFewWords()) && spawnWord(world, fight, drawPlainKind(world, fight))) {
    fight.nextWordTick =
      world.tick +
      ticksIn(
        enemy.wordIntervalSeconds *
          difficulty.wordIntervalFactor *
          wordIntervalFactor *
          (phase?.intervalFactor ?? 1),
      );
    isDue = false;
  }
}

function drawPlainKind({ hero }: TyperogueWorld, { random }: Fight): Word['kind'] {
  return copiesOf(hero, 'inject') > 0 && nextFraction(random) < BOONS.inject.share ? 'power' : 'plain';
}

/** Returns false if no lane has room at its top. */
export function spawnWord(world: TyperogueWorld, fight: Fight, kind: Word['kind']): boolean {
  const headroom = LANES.map((lane) =>
    fight.words.reduce(
      (minY: number, word) => (word.lane === lane ? Math.min(minY, word.y) : minY),
      FIELD.depth,
    ),
  );
  const maxHeadroom = Math.max(...headroom);
  if (maxHeadroom < FIELD.rowHeight) return false;
  const serial = ++fight.births;
  fight.words.push({
    serial,
    kind,
    text: drawText(world, fight, kind),
    lane: nextItem(
      fight.random,
      LANES.filter((lane) => headroom[lane] === maxHeadroom),
    ),
    y: 0,
    fades: traitOf(fight) === 'fade' && serial % TRAITS.fade.everyWords === 0,
    mark: 1,
    reached: 0,
  });
  return true;
}

/**
 * Draws a word's text. A fight's nth word of each kind is the same however the fight is played, with one
 * exception. A word is drawn again if it is a prefix of a word on the field, or the reverse, because it would
 * be unclear which of the two the player had finished.
 */
function drawText(world: TyperogueWorld, fight: Fight, kind: Word['kind']): string {
  const ordinal = fight.dealt[kind]++;
  const random = roomRandom(world, `${kind} word ${ordinal}`);
  const half = INITIAL_GROUPS.length / 2;
  const isAttackKind = kind === 'attack' || kind === 'spawn';
  const groups = shuffled(roomRandom(world, 'initials'), INITIAL_GROUPS);
  const initials = groups[(isAttackKind ? half : 0) + (ordinal % half)];
  const [lowest, highest] = ENEMIES[fight.enemy].tiers;
  const maxTier = copiesOf(world.hero, 'purge') > 0 ? Math.min(highest, BOONS.purge.highestTier) : highest;
  const tier = kind === 'spawn' || kind === 'power' ? 0 : lowest + nextBelow(random, maxTier - lowest + 1);
  const hasNoPrefixClash = (text: string) =>
    !fight.words.some((word) => word.text.startsWith(text) || text.startsWith(word.text));

  const hasUniqueInitial = (text: string) => !fight.words.some((word) => word.text[0] === text[0]);
  const powerWord = kind === 'power' ? shuffled(random, POWER_WORDS).find(hasUniqueInitial) : undefined;
  if (powerWord) return powerWord;
  for (let draw = 0; ; draw++) {
    const drawn = nextItem(random, TIERS[tier]);
    const text = kind === 'plain' && traitOf(fight) === 'backwards' ? [...drawn].reverse().join('') : drawn;
    if ((draw > MAX_DRAWS_FOR_INITIAL || initials.includes(text[0])) && hasNoPrefixClash(text)) return text;
  }
}

export function scrambleIfDue(world: TyperogueWorld, fight: Fight): void {
  if (world.tick < fight.nextScrambleTick) return;
  fight.nextScrambleTick += ticksIn(TRAITS.scramble.everySeconds);
  if (traitOf(fight) !== 'scramble') return;
  // Whole lanes move, so words cannot overlap. The permutation is one cycle, so every lane moves.
  const cycle = shuffled(fight.random, LANES);
  for (const word of fight.words) word.lane = cycle[(cycle.indexOf(word.lane) + 1) % cycle.length];
  world.events.emit('scramble', MIDDLE_LANE, 0);
}
