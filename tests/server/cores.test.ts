import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { usableCores } from '../../src/server/cores.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 16 }));
afterEach(() => vi.restoreAllMocks());

test.runIf(process.platform === 'linux').each([
  ['200000 100000', 2],
  ['250000 100000', 2],
  ['50000 100000', 1],
  ['6400000 100000', 16],
  ['max 100000', 16],
])('a container whose cpu.max is "%s" on 16 cores gets %i threads', (quota, threads) => {
  const files = {
    '/proc/self/mountinfo': '30 25 0:26 / /sys/fs/cgroup ro,nosuid - cgroup2 cgroup rw\n',
    '/sys/fs/cgroup/cpu.max': `${quota}\n`,
  };
  vi.spyOn(fs, 'readFileSync').mockImplementation((path) => files[path]);
  expect(usableCores()).toBe(threads);
});
