import { describe, expect, test } from 'vitest';
import { LiveRun } from '../../../src/app/session/live-run.ts';
import { GameSaves } from '../../../src/app/storage/game-saves.ts';
import { IDLE } from '../../../src/engine/sim/command.ts';
import { HORDE_RULES } from '../../../src/games/crypt/horde/rules/index.ts';
import { CRYPT_RULES as RULES } from '../../../src/games/crypt/rules/index.ts';
import { finish } from '../../support/finish.ts';
import { PINNED } from '../../support/pinned-run.ts';
import { readReplay } from '../../support/read-replay.ts';
import { memoryStore } from '../../support/session.ts';

function begin() {
  const saves = new GameSaves(memoryStore(), RULES);
  return { saves, run: new LiveRun(RULES, saves, RULES.create(PINNED.seed), 1) };
}

function play(run, commands) {
  for (const command of commands) {
    RULES.step(run.world, command);
    run.record(command);
    run.saveIfDue();
  }
}

const savedTicks = (saves) => saves.savedRuns().map(({ replay }) => replay.end.tick);

test('a run saves itself every three seconds, and at once at a choice', () => {
  const { saves, run } = begin();
  play(run, PINNED.commands.slice(0, 179));
  expect(savedTicks(saves)).toEqual([]);
  play(run, PINNED.commands.slice(179, 359));
  expect(savedTicks(saves)).toEqual([180]);
  const firstPick = PINNED.commands.findIndex(({ actions }) => actions[0]?.type === 'pick');
  play(run, PINNED.commands.slice(359, firstPick));
  expect([run.world.phase, savedTicks(saves)]).toEqual(['levelUp', [run.world.tick]]);
});

test('continued from its save, it ends on the same replay, enters the records and leaves no save', () => {
  const { saves, run } = begin();
  play(run, PINNED.commands.slice(0, 5000));
  run.save();
  run.close();
  const [saved] = saves.savedRuns();
  const continued = new LiveRun(RULES, saves, finish(saves.loadWorld(saved)), saved);
  play(continued, PINNED.commands.slice(5000));
  expect(readReplay(RULES, Buffer.from(continued.replayText)).end).toEqual({
    tick: PINNED.end.tick,
    hash: PINNED.end.hash,
  });
  expect(saves.records).toMatchObject({ runs: 1, bests: { tick: PINNED.end.tick, kills: 287 } });
  expect([savedTicks(saves), continued.bests]).toEqual([[], {}]);
});

test('a run that never took a step leaves nothing stored', () => {
  const { saves, run } = begin();
  run.save();
  run.end();
  expect([savedTicks(saves), saves.records]).toEqual([[], { runs: 0, bests: {} }]);
});

test('once closed, it writes no more', () => {
  const { saves, run } = begin();
  play(run, PINNED.commands.slice(0, 200));
  run.close();
  play(run, PINNED.commands.slice(200, 600));
  expect(savedTicks(saves)).toEqual([180]);
});

test('an unlock is stored at once, and is still new to its own run after a reopening', () => {
  const { saves, run } = begin();
  saves.raiseRecords({ runs: 0, bests: { old: 1 } });
  play(run, PINNED.commands.slice(0, 10));
  run.unlock(['old', 'new']);
  const [saved] = saves.savedRuns();
  const continued = new LiveRun(RULES, saves, finish(saves.loadWorld(saved)), saved);
  expect([saves.records.bests, continued.bests]).toEqual([{ old: 1, new: 1 }, { old: 1 }]);
});

describe('in the middle of saving a large world', () => {
  function midSave() {
    const saves = new GameSaves(memoryStore(), HORDE_RULES);
    const snapshotSteps = [];
    const disk = { answer: Promise.resolve() };
    saves.saveSnapshot = (_key, { steps }) => snapshotSteps.push(steps) && disk.answer;
    const run = new LiveRun(
      HORDE_RULES,
      saves,
      HORDE_RULES.create('slices', 1, 'enemies=40000&level=40&crowding=0'),
      1,
    );
    const step = (actions = []) => {
      HORDE_RULES.step(run.world, { ...IDLE, actions });
      run.record({ ...IDLE, actions });
      run.saveIfDue();
    };
    while (run.world.tick < 182) step();
    expect([savedTicks(saves), snapshotSteps]).toEqual([[180], []]);
    const passFrames = async () => {
      for (let frame = 0; frame < 60; frame++) await run.saveIfDue();
    };
    return { saves, run, step, passFrames, snapshotSteps, disk };
  }

  test('a choice is saved at once, and its snapshot follows the snapshot that is under way', async () => {
    const { saves, run, step, passFrames, snapshotSteps } = midSave();
    run.world.xp = run.world.xpThreshold;
    step();
    expect(savedTicks(saves)).toEqual([183]);
    await passFrames();
    expect(snapshotSteps).toEqual([180, 183]);
    expect(run.history.points[0].enemies).toBe(40_000);
  });

  test('no snapshot is begun while the disk still has the one before', async () => {
    const { saves, run, passFrames, snapshotSteps, disk } = midSave();
    disk.answer = new Promise(() => {});
    run.save();
    await passFrames();
    expect([savedTicks(saves), snapshotSteps]).toEqual([[182], [180]]);
  });

  test('a run that ends leaves no snapshot behind', async () => {
    const { saves, run, passFrames, snapshotSteps } = midSave();
    run.end();
    await passFrames();
    expect([savedTicks(saves), snapshotSteps]).toEqual([[], []]);
  });
});
