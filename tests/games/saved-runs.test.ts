import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { upgrade } from '../../src/app/storage/upgrade.ts';
import { decode } from '../../src/engine/replay/format.ts';
import { Playback } from '../../src/engine/replay/playback.ts';
import { loadWorld, SNAPSHOT_FORMAT, savedRunFormat } from '../../src/engine/replay/saved-run.ts';
import { snapshotOf } from '../../src/engine/replay/snapshot.ts';
import { commandsOn } from '../../src/engine/replay/tape.ts';
import { hashOf } from '../../src/engine/sim/rules.ts';
import { hashState } from '../../src/engine/sim/state-hash.ts';
import { Table } from '../../src/engine/sim/table.ts';
import { BIT_RULES } from '../../src/games/bit/rules/index.ts';
import { HORDE_RULES } from '../../src/games/crypt/horde/rules/index.ts';
import { CRYPT_RULES } from '../../src/games/crypt/rules/index.ts';
import { GRIMOIRE_RULES } from '../../src/games/grimoire/rules/index.ts';
import { TYPEROGUE_RULES } from '../../src/games/typerogue/rules/index.ts';
import { finish } from '../support/finish.ts';
import { readReplay } from '../support/read-replay.ts';

const fixture = (name, version = 1) =>
  readFileSync(new URL(`../fixtures/${name}-v${version}.json`, import.meta.url));
const asSaved = (world) => JSON.parse(JSON.stringify(snapshotOf(world)));

/**
 * The first layout had other names for the swarm's columns, one byte for a radius, and no era. It held the
 * standard scene as an empty query.
 */
function inLayout2(key, value) {
  if (key === 'sceneQuery' && value === '') return undefined;
  if (key !== 'columns' || !value.stride) return value;
  const { stride, readyHint: _, radius, ...others } = value;
  const radii = Float32Array.from(Buffer.from(radius, 'base64'));
  const era = Buffer.alloc(radii.length).toString('base64');
  return { ...others, era, stepLength: stride, radius: Buffer.from(radii.buffer).toString('base64') };
}

const CRYPT_RUN = JSON.parse(fixture('data')).entries['run/crypt/fixture1'];

// Each run was saved part of the way through its game's replay fixture. Typerogue is in a fight, Bit faces a
// boss, and Grimoire has a fused spell.
describe.each([
  ['crypt', CRYPT_RULES, CRYPT_RUN, fixture('replay')],
  ...[HORDE_RULES, TYPEROGUE_RULES, BIT_RULES, GRIMOIRE_RULES].map((rules) => [
    rules.id,
    rules,
    JSON.parse(fixture(`${rules.id}-run`)),
    fixture(`${rules.id}-replay`),
  ]),
])('a version 1 saved run of %s', (_, rules, stored, replayFile) => {
  const upgraded = upgrade('run/key', stored);
  const saved = decode(savedRunFormat(rules.action), upgraded.value);
  const snapshot = decode(SNAPSHOT_FORMAT, upgraded.snapshot);

  test('opens as the world that was stored, and takes steps only if the layout of the world has changed', () => {
    const step = vi.fn(rules.step);
    // A world gains its `version` field only when its game gets a second version.
    const { version = 1, ...world } = asSaved(finish(loadWorld({ ...rules, step }, saved.replay, snapshot)));
    expect(version).toBe(1);
    const isSameLayout = rules.layout === snapshot.layout;
    if (isSameLayout) expect(world).toEqual(JSON.parse(stored.world));
    else expect(world).toMatchObject(JSON.parse(stored.world, inLayout2));
    expect(step.mock.calls.length).toBe(['crypt', 'horde'].includes(rules.id) ? saved.replay.tape.steps : 0);
  });

  test('opens as the very world that its commands give, and plays on to the same end', () => {
    const world = finish(loadWorld(rules, saved.replay, snapshot));
    const playback = new Playback(rules, saved.replay);
    for (const _ of playback.runTo());
    expect(asSaved(world)).toEqual(asSaved(playback.world));

    const { tape, end } = readReplay(rules, replayFile);
    for (const command of [...commandsOn(tape)].slice(saved.replay.tape.steps)) rules.step(world, command);
    expect(hashOf(rules, world)).toBe(end.hash);
  });
});

test.each([
  [CRYPT_RULES, upgrade('run/key', CRYPT_RUN).value, 'crypt-snapshot-layout-2'],
  [HORDE_RULES, JSON.parse(fixture('horde-run', 2)), 'horde-snapshot-layout-3'],
])(
  "a snapshot of $id in today's layout fits today's world, and opens with no step taken",
  (rules, run, name) => {
    const snapshot = decode(SNAPSHOT_FORMAT, JSON.parse(fixture(name)));
    const { replay } = decode(savedRunFormat(rules.action), run);
    const step = () => expect.unreachable('The run was played again.');
    const world = asSaved(finish(loadWorld({ ...rules, step }, replay, snapshot)));
    expect({ version: 1, ...world }).toEqual({ version: 1, ...JSON.parse(snapshot.world) });
    // A scene is restored whole, so a new knob needs a new layout.
    expect(Object.keys(world.scene ?? {})).toEqual(Object.keys(rules.create('').scene ?? {}));
  },
);

test('a snapshot of another layout is not trusted, though its hash is right', () => {
  const saved = JSON.parse(fixture('typerogue-run'));
  const snapshot = JSON.parse(saved.world);
  delete snapshot.fight.hadTypo;
  const world = JSON.stringify(snapshot);
  const older = { steps: saved.replay.tape.steps, layout: saved.layout, world, checksum: hashState(world) };
  expect(finish(loadWorld(TYPEROGUE_RULES, saved.replay, older)).fight).not.toHaveProperty('hadTypo');
  expect(finish(loadWorld({ ...TYPEROGUE_RULES, layout: 2 }, saved.replay, older)).fight).toHaveProperty(
    'hadTypo',
  );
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
