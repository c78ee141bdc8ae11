import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from '../../src/server/leaderboard/worker-pool.ts';

function newPool(limits) {
  const script = new URL('./test-worker.js', import.meta.url);
  const pool = new WorkerPool(script, { maxThreads: 1, maxQueuedTasks: 2, ...limits });
  onTestFinished(() => pool.close());
  return pool;
}

test('a thread that crashes fails only its own task, and a new thread takes the tasks that were waiting', async () => {
  const pool = newPool();
  const [before, crashed, after] = await Promise.allSettled(
    ['id', 'crash', 'id'].map((task) => pool.run(task)),
  );
  expect(crashed.reason.message).toContain('The thread crashed.');
  expect(after.value).toBeGreaterThan(before.value);
  expect(await pool.run('id')).toBe(after.value);
});

test('with several threads, crashes fail only their own tasks', async () => {
  const pool = newPool({ maxThreads: 3, maxQueuedTasks: 20 });
  const tasks = Array.from({ length: 16 }, (_, index) => (index % 3 === 1 ? 'crash' : 'id'));
  const results = await Promise.allSettled(tasks.map((task) => pool.run(task)));
  expect(results.map(({ status }) => status)).toEqual(
    tasks.map((task) => (task === 'id' ? 'fulfilled' : 'rejected')),
  );
});

test('the pool is full only while its limit of tasks is waiting for a thread', async () => {
  const pool = newPool();
  const tasks = [pool.run('id'), pool.run('id')];
  expect(pool.isFull).toBe(false);
  tasks.push(pool.run('id'));
  expect(pool.isFull).toBe(true);
  await Promise.all(tasks);
  expect(pool.isFull).toBe(false);
});

test('an idle thread ends, and a task that arrives while it is ending gets a new thread', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const pool = newPool({ idleMs: 30_000 });
  const first = await pool.run('id');
  for (let turn = 0; turn < 2; turn++) {
    vi.advanceTimersByTime(29_999);
    expect(await pool.run('id')).toBe(first);
  }
  vi.advanceTimersByTime(30_000);
  expect(await pool.run('id')).toBeGreaterThan(first);
});
