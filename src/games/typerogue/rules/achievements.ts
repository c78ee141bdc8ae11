/** Achievements and unlocks. They are records: figures that a run raises from 0 to 1. */

import type { Figures } from '../../../engine/replay/timeline.ts';
import { CLASS_IDS, type ClassId } from './data.ts';
import { accuracyOf, dayOf, scoreOf, wpmOf } from './score.ts';
import { LEVEL_FACTORS } from './upgrades.ts';
import type { RogueWorld } from './world.ts';

export interface Achievement {
  readonly name: string;
  readonly description: string;
  isEarned(world: RogueWorld): boolean;
}

function feat(name: string, description: string, isEarned: Achievement['isEarned']): Achievement {
  return { name, description, isEarned };
}

export function isOver({ phase }: RogueWorld): boolean {
  return phase === 'victory' || phase === 'gameOver';
}

const hasWon = ({ phase }: RogueWorld) => phase === 'victory';
const endedAtSpeed = (wpm: number) => (world: RogueWorld) =>
  isOver(world) && world.tally.bosses > 0 && wpmOf(world.tally) >= wpm;

export const ACHIEVEMENTS = {
  firstWord: feat('First Draft', 'Win a fight', ({ tally }) => tally.fights >= 1),
  king: feat('Regicide', 'Defeat the Goblin King', ({ tally }) => tally.bosses >= 1),
  lich: feat('Dead Letter', 'Defeat the Lich Lord', ({ tally }) => tally.bosses >= 2),
  tyrant: feat('The Last Word', 'Defeat Tyrant Prime', hasWon),
  hard: feat('Hard Copy', 'Win on Hard', (world) => hasWon(world) && world.difficulty === 'hard'),
  elites: feat('Headhunter', 'Defeat three elites in one run', ({ tally }) => tally.elites >= 3),
  flawless: feat('Clean Copy', 'Win a fight without a wrong key', ({ tally }) => tally.flawlessFights >= 1),
  unhurt: feat('Untouched', 'Defeat a boss without losing HP', ({ tally }) => tally.unhurtBosses >= 1),
  closeCall: feat(
    'Cliffhanger',
    'Win a fight with a tenth of your HP or less',
    ({ tally }) => tally.closeCalls >= 1,
  ),
  combo: feat('Run-on Sentence', 'Reach a combo of 25', ({ tally }) => tally.bestCombo >= 25),
  blow: feat('Exclamation Mark', 'Deal 150 in one blow', ({ tally }) => tally.hardestBlow >= 150),
  blocks: feat('Red Pen', 'Block 75 attack words in one run', ({ tally }) => tally.blocks >= 75),
  pickups: feat('Shift Worker', 'Type five pickups in one run', ({ tally }) => tally.pickups >= 5),
  shopper: feat('Paid by the Word', 'Buy four upgrades in one run', ({ tally }) => tally.purchases >= 4),
  mastery: feat(
    'Spellchecked',
    'Raise a spell to level 3',
    ({ tally }) => tally.highestLevel === LEVEL_FACTORS.length,
  ),
  brisk: feat('Touch Typist', 'End a run past floor 1 at 60 WPM', endedAtSpeed(60)),
  blazing: feat('Court Reporter', 'End a run past floor 1 at 100 WPM', endedAtSpeed(100)),
  exact: feat(
    'Letter Perfect',
    'Win with 97% accuracy',
    (world) => hasWon(world) && accuracyOf(world.tally) >= 0.97,
  ),
  daily: feat('Daily Edition', 'Finish a daily run', (world) => isOver(world) && dayOf(world.seed) !== null),
  necromancer: feat(
    'Ghostwriter',
    'Win as the Necromancer',
    (world) => hasWon(world) && world.hero.classId === 'necromancer',
  ),
} as const;

export type AchievementId = keyof typeof ACHIEVEMENTS;
export const ACHIEVEMENT_IDS = Object.keys(ACHIEVEMENTS) as AchievementId[];

export function earnedIn(world: RogueWorld): AchievementId[] {
  return ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].isEarned(world));
}

export function recordsOf(world: RogueWorld): Figures {
  const feats = Object.fromEntries(earnedIn(world).map((id) => [`achievement/${id}`, 1]));
  if (!isOver(world)) return feats;
  return { ...feats, [`finished/${world.hero.classId}`]: 1, [`score/${world.difficulty}`]: scoreOf(world) };
}

export function hasAchieved(records: Figures, id: AchievementId): boolean {
  return records[`achievement/${id}`] === 1;
}

export function isUnlocked(records: Figures, id: ClassId): boolean {
  const index = CLASS_IDS.indexOf(id);
  return index === 0 || records[`finished/${CLASS_IDS[index - 1]}`] === 1;
}
