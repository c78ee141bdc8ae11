import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

/**
 * Loads the modules afresh, as a new thread would, and allows them only this number of WebAssembly memories.
 */
async function threadWith(memories) {
  vi.resetModules();
  const { Memory } = WebAssembly;
  const counted = { asked: 0 };
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(
    class {
      constructor(options) {
        if (++counted.asked > memories)
          throw new RangeError('WebAssembly.Memory(): could not allocate memory');
        // biome-ignore lint/correctness/noConstructorReturn: A module takes only a real memory.
        return new Memory(options);
      }
    },
  );
  const { TASKS } = await import('../../src/lab/stress/tasks.ts');
  const { BASE_SETTING } = await import('../../src/lab/stress/pure/request.ts');
  const play = (start, enemies) => {
    const scene = { ...BASE_SETTING, enemies, crowding: true };
    const { hash, kernel } = TASKS.play({ start, scene, minutes: 0.05 }, () => {});
    return { hash, kernel };
  };
  const jump = (start) => TASKS.jump({ start, minute: 1 }, () => {});
  return { play, jump, counted };
}

const SWARMS = [9000, 10, 3000, 0, 501];

test('a thread needs one memory for any number of runs, and a used memory changes no hash', async () => {
  const { play, jump, counted } = await threadWith(1);
  const reused = SWARMS.map((enemies) => play(jump('seed'), enemies));
  expect([counted.asked, new Set(reused.map(({ kernel }) => kernel))]).toEqual([1, new Set(['simd'])]);
  vi.restoreAllMocks();

  const scalar = await threadWith(0);
  expect(SWARMS.map((enemies) => scalar.play(scalar.jump('seed'), enemies))).toEqual(
    reused.map(({ hash }) => ({ hash, kernel: 'scalar' })),
  );
});
