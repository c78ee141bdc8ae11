import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/engine/sim/format.ts';
import { Playback, readReplay } from '../../src/engine/sim/replay.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { loadWorld, savedRunFormat } from '../../src/engine/sim/saved-run.ts';
import { snapshotOf } from '../../src/engine/sim/snapshot.ts';
import { hashState } from '../../src/engine/sim/state-hash.ts';
import { Table } from '../../src/engine/sim/table.ts';
import { commandsOn } from '../../src/engine/sim/tape.ts';
import { BIT_RULES } from '../../src/games/bit/rules/step.ts';
import { GRIMOIRE_RULES } from '../../src/games/grimoire/rules/step.ts';
import { ROGUE_RULES } from '../../src/games/typerogue/rules/step.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}-v1.json`, import.meta.url));
const asSaved = (world) => JSON.parse(JSON.stringify(snapshotOf(world)));

// Each was saved part of the way through its game's replay fixture: in a fight, under a boss, and with a fused spell.
describe.each([ROGUE_RULES, BIT_RULES, GRIMOIRE_RULES])('a version 1 saved run of $id', (rules) => {
  const saved = decode(savedRunFormat(rules.action), JSON.parse(fixture(`${rules.id}-run`)));

  test('opens as the very world that its commands give, and plays on to the same end', () => {
    const world = loadWorld(rules, saved);
    const playback = new Playback(rules, saved.replay);
    for (const _ of playback.runTo());
    expect(asSaved(world)).toEqual(asSaved(playback.world));

    const { tape, end } = readReplay(rules, fixture(`${rules.id}-replay`));
    for (const command of [...commandsOn(tape)].slice(saved.replay.tape.steps)) rules.step(world, command);
    expect(hashOf(rules, world)).toBe(end.hash);
  });
});

test('a snapshot of another layout is not trusted, though its hash is right', () => {
  const saved = JSON.parse(fixture('typerogue-run'));
  const snapshot = JSON.parse(saved.world);
  delete snapshot.fight.hadTypo;
  const world = JSON.stringify(snapshot);
  const older = { ...saved, world, checksum: hashState(world) };
  expect(loadWorld(ROGUE_RULES, older).fight).not.toHaveProperty('hadTypo');
  expect(loadWorld({ ...ROGUE_RULES, layout: 2 }, older).fight).toHaveProperty('hadTypo');
});

test.each([
  ['bit', BIT_RULES, 'enemies.struckAt patches.bornAt spit.lastX spit.lastY'],
  [
    'grimoire',
    GRIMOIRE_RULES,
    'enemies.struckTick shots.bornTick shots.isGhost darts.look darts.lastX darts.lastY',
  ],
])(
  "%s's hash takes in every column, but for those of the picture and those that follow from others",
  (_, rules, own) => {
    const shared = 'enemies.lastX enemies.lastY enemies.radius enemies.maxHp shots.lastX shots.lastY';
    const world = rules.create('columns');
    const unhashed = Object.entries(world).flatMap(([name, part]) => {
      const table = part?.table ?? part;
      if (!(table instanceof Table)) return [];
      const row = table.add();
      return Object.keys(table.columns).flatMap((column) => {
        const before = hashOf(rules, world);
        table.columns[column][row]++;
        return hashOf(rules, world) === before ? `${name}.${column}` : [];
      });
    });
    expect(unhashed.sort()).toEqual(`${shared} ${own}`.split(' ').sort());
  },
);
