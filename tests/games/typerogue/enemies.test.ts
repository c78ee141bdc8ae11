import TIERS from 'virtual:words';
import { expect, test } from 'vitest';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../../../src/games/typerogue/rules/data.ts';
import { ENEMIES, ENEMY_IDS } from '../../../src/games/typerogue/rules/enemies.ts';
import { isHidden } from '../../../src/games/typerogue/rules/field.ts';
import { PORTRAIT_ART } from '../../../src/games/typerogue/view/portrait-art.ts';
import { act, liveFight, stagedFight, wait } from './staging.ts';

/** Runs the fight with no input, and returns every word that appeared. */
function collectWords({ world, fight, hero }, seconds, afterTick = () => {}) {
  const seen = new Set();
  for (let tick = 0; tick < seconds * 60; tick++) {
    hero.hp = hero.maxHp;
    act(world);
    for (const word of fight.words) seen.add(word);
    afterTick();
  }
  return [...seen];
}

/** Brings a boss to a share of its HP with one last word. */
function bossAt(enemy, share) {
  const scene = stagedFight({ enemy });
  scene.fight.hp = scene.fight.maxHp * share + 3;
  scene.typeWord('end');
  return scene;
}

function lanesChange(scene) {
  const word = scene.addWord('still', { y: -1e4 });
  const lanes = new Set();
  collectWords(scene, 13, () => lanes.add(word.lane));
  return lanes.size > 1;
}

function wordsVanish(scene) {
  const hidden = new Set();
  collectWords(scene, 20, () => {
    for (const word of scene.fight.words) if (isHidden(scene.fight, word)) hidden.add(word);
  });
  return hidden.size > 0;
}

test('there are eighteen, each with a distinct portrait in rows of twelve', () => {
  const portraits = ENEMY_IDS.map((id) => PORTRAIT_ART[id].rows.split(/\s+/));
  expect(new Set(portraits.map(String)).size).toBe(18);
  expect(portraits.flat().filter((row) => !/^[.a-e]{12}$/.test(row))).toEqual([]);
});

test.each(ENEMY_IDS)(
  '%s sends words of its tiers at its speed, and salvos that hit for its damage',
  (enemy) => {
    const { hp, pixelsPerSecond, tiers, salvo, damage, attackIntervalSeconds } = ENEMIES[enemy];
    const scene = liveFight({ enemy });
    const words = collectWords(scene, attackIntervalSeconds * 5.5);
    const lengths = words.map(({ text }) => text.length);
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual([3, 5, 7, 9][tiers[0]]);
    expect(Math.max(...lengths)).toBeLessThanOrEqual([4, 6, 8, 12][tiers[1]]);
    expect(words.filter(({ kind }) => kind === 'attack').length).toBe(5 * salvo);
    expect([scene.fight.maxHp, stagedFight({ enemy }).takeHit()]).toEqual([hp, damage]);
    expect(scene.fight.fell * 60).toBeCloseTo(pixelsPerSecond);
  },
);

test.each(DIFFICULTY_IDS)('%s scales HP, starting gold, enemy damage and word speed', (difficulty) => {
  const row = DIFFICULTIES[difficulty];
  const { fight, hero } = liveFight({ difficulty });
  expect([fight.maxHp, hero.maxHp, hero.gold]).toEqual([
    190 * row.enemyHpFactor,
    Math.round(135 * row.heroHpFactor),
    row.startingGold,
  ]);
  expect(stagedFight({ difficulty }).takeHit()).toBe(18 * row.enemyDamageFactor);
  expect(stagedFight({ difficulty }).speed()).toBeCloseTo(38 * row.wordSpeedFactor);
});

test('the Cursed Tome spells its plain words backwards, and its attacks forwards', () => {
  const words = collectWords(liveFight({ enemy: 'tome' }), 20);
  const read = words.map(({ kind, text }) => (kind === 'plain' ? [...text].reverse().join('') : text));
  expect(read.filter((text) => !TIERS.flat().includes(text))).toEqual([]);
  expect(new Set(words.map(({ kind }) => kind)).size).toBe(2);
});

test("only the Void Wraith's words vanish, and one that is being typed stays visible", () => {
  expect(['wraith', 'wolf'].map((enemy) => wordsVanish(liveFight({ enemy })))).toEqual([true, false]);
  const { world, fight, addWord } = stagedFight({ enemy: 'wraith' });
  const word = addWord('shade', { fades: true, y: 80 });
  act(world, 's');
  expect(isHidden(fight, word)).toBe(false);
});

test("only the Dread Sorcerer's lanes change places", () => {
  expect(['sorcerer', 'storm'].map((enemy) => lanesChange(stagedFight({ enemy })))).toEqual([true, false]);
});

test('the Mirror Warden takes 2 HP once for consecutive wrong keys', () => {
  const { world, hero, addWord } = stagedFight({ enemy: 'warden' });
  addWord('mirror');
  act(world, ...'mixxx');
  expect(hero.hp).toBe(133);
});

test('at half HP the Goblin King is faster, sends one more attack word, and steals gold', () => {
  const [calm, enraged] = [0.51, 0.5].map((share) => {
    const scene = bossAt('king', share);
    scene.takeHit();
    const { gold } = scene.hero;
    scene.fight.nextAttackTick = scene.world.tick;
    return [
      Math.round(scene.speed()),
      collectWords(scene, 2).filter(({ kind }) => kind === 'attack').length,
      gold,
    ];
  });
  expect([calm, enraged]).toEqual([
    [52, 3, 30],
    [62, 4, 25],
  ]);
});

test('the Lich Lord first hides its words, and then halves the damage of plain ones', () => {
  const stages = [0.7, 0.65, 0.3].map((share) => {
    const scene = bossAt('lich', share);
    return [
      scene.typeWord('lighthouse'),
      scene.typeWord('lighthouse', { kind: 'attack' }),
      wordsVanish(scene),
    ];
  });
  expect(stages).toEqual([
    [10, 10, false],
    [10, 10, true],
    [5, 10, false],
  ]);
});

test('Tyrant Prime first scrambles the lanes, and then splits its blocked attacks once', () => {
  const stages = [0.7, 0.65, 0.3].map((share) => {
    const scene = bossAt('tyrant', share);
    const spawnsAfter = (kind) => {
      scene.typeWord('lighthouse', { kind });
      return scene.fight.words.filter((word) => word.kind === 'spawn').length;
    };
    return [spawnsAfter('attack'), spawnsAfter('spawn'), lanesChange(scene)];
  });
  expect(stages).toEqual([
    [0, 0, false],
    [0, 0, true],
    [1, 0, false],
  ]);
});

test('keys pressed after the enemy dies do nothing', () => {
  const { world, fight, typeWord } = stagedFight();
  fight.hp = 1;
  typeWord('end');
  const { keys } = world.tally;
  act(world, ...'late', { type: 'choose', index: 0 });
  wait(world, 71);
  expect([world.tally.keys, world.phase]).toEqual([keys, 'reward']);
});
