import 'fake-indexeddb/auto';
import build from 'virtual:build-name';
import { expect, test } from 'vitest';
import { forgetOldSweeps, rememberedSweeps, rememberSweep } from '../../../src/lab/stress/sweep-cache.ts';

test('a sweep has one report, and unfinished sweeps never push out the last five finished sweeps', async () => {
  for (let began = 1; began <= 14; began++) {
    await rememberSweep(began, { build, command: began, complete: false });
    if (began <= 7) await rememberSweep(began, { build, command: began, complete: true });
  }
  await forgetOldSweeps();
  await rememberSweep(15, { build: 'another build', command: 15, complete: true });
  expect((await rememberedSweeps()).map(({ command }) => command)).toEqual([
    3, 4, 5, 6, 7, 10, 11, 12, 13, 14,
  ]);
});
