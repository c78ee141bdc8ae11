/** Achievements and class unlocks. Each is stored as a record that a run raises from 0 to 1. */

import type { Figures } from '../../../engine/replay/timeline.ts';
import { dayOf } from '../../../engine/sim/daily-seed.ts';
import { CLASS_IDS, type ClassId } from './data.ts';
import { accuracyOf, scoreOf, wpmOf } from './score.ts';
import { LEVEL_FACTORS } from './upgrades.ts';
import type { TyperogueWorld } from './world.ts';

export interface Achievement {
  readonly name: string;
  readonly description: string;
  isEarned(world: TyperogueWorld): boolean;
}

function achievement(name: string, description: string, isEarned: Achievement['isEarned']): Achievement {
  return { name, description, isEarned };
}

export function isOver({ phase }: TyperogueWorld): boolean {
  return phase === 'victory' || phase === 'gameOver';
}

const hasWon = ({ phase }: TyperogueWorld) => phase === 'victory';
const endedAtWpm = (wpm: number) => (world: TyperogueWorld) =>
  isOver(world) && world.tally.bosses > 0 && wpmOf(world.tally) >= wpm;

/** The keys are part of the stored record names, so they must not change. */
export const ACHIEVEMENTS = {
  firstWord: achievement('First Draft', 'Win a fight', ({ tally }) => tally.fights >= 1),
  king: achievement('Regicide', 'Defeat the Goblin King', ({ tally }) => tally.bosses >= 1),
  lich: achievement('Dead Letter', 'Defeat the Lich Lord', ({ tally }) => tally.bosses >= 2),
  tyrant: achievement('The Last Word', 'Defeat Tyrant Prime', hasWon),
  hard: achievement('Hard Copy', 'Win on Hard', (world) => hasWon(world) && world.difficulty === 'hard'),
  elites: achievement('Headhunter', 'Defeat three elites in one run', ({ tally }) => tally.elites >= 3),
  flawless: achievement(
    'Clean Copy',
    'Win a fight without a wrong key',
    ({ tally }) => tally.flawlessFights >= 1,
  ),
  unhurt: achievement('Untouched', 'Defeat a boss without losing HP', ({ tally }) => tally.unhurtBosses >= 1),
  closeCall: achievement(
    'Cliffhanger',
    'Win a fight with a tenth of your HP or less',
    ({ tally }) => tally.closeCalls >= 1,
  ),
  combo: achievement('Run-on Sentence', 'Reach a combo of 25', ({ tally }) => tally.bestCombo >= 25),
  blow: achievement(
    'Exclamation Mark',
    'Deal 150 damage in one blow',
    ({ tally }) => tally.hardestBlow >= 150,
  ),
  blocks: achievement('Red Pen', 'Block 75 attack words in one run', ({ tally }) => tally.blocks >= 75),
  pickups: achievement('Shift Worker', 'Type five pickups in one run', ({ tally }) => tally.pickups >= 5),
  shopper: achievement(
    'Paid by the Word',
    'Buy four upgrades in one run',
    ({ tally }) => tally.purchases >= 4,
  ),
  mastery: achievement(
    'Spellchecked',
    'Raise a spell to level 3',
    ({ tally }) => tally.highestLevel === LEVEL_FACTORS.length,
  ),
  brisk: achievement('Touch Typist', 'End a run past floor 1 at 60 WPM or more', endedAtWpm(60)),
  blazing: achievement('Court Reporter', 'End a run past floor 1 at 100 WPM or more', endedAtWpm(100)),
  exact: achievement(
    'Letter Perfect',
    'Win with at least 97% accuracy',
    (world) => hasWon(world) && accuracyOf(world.tally) >= 0.97,
  ),
  daily: achievement(
    'Daily Edition',
    'Finish a daily run',
    (world) => isOver(world) && dayOf(world.seed) !== null,
  ),
  necromancer: achievement(
    'Ghostwriter',
    'Win as the Necromancer',
    (world) => hasWon(world) && world.hero.classId === 'necromancer',
  ),
} as const;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

export function earnedIn(world: TyperogueWorld): AchievementId[] {
  return ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].isEarned(world));
}

export function achievementRecord(id: AchievementId): string {
  return `achievement/${id}`;
}

export function recordsOf(world: TyperogueWorld): Figures {
  const achievements = Object.fromEntries(earnedIn(world).map((id) => [achievementRecord(id), 1]));
  if (!isOver(world)) return achievements;
  return {
    ...achievements,
    [`finished/${world.hero.classId}`]: 1,
    [`score/${world.difficulty}`]: scoreOf(world),
  };
}

export function hasAchieved(records: Figures, id: AchievementId): boolean {
  return records[achievementRecord(id)] === 1;
}

export function isUnlocked(records: Figures, id: ClassId): boolean {
  const index = CLASS_IDS.indexOf(id);
  return index === 0 || records[`finished/${CLASS_IDS[index - 1]}`] === 1;
}
