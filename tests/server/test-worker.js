// A worker thread for worker-pool.test.ts. It answers with its thread's id, or crashes when it is told to.

import { threadId } from 'node:worker_threads';
import workerpool from 'workerpool';

function crash() {
  throw new Error('The thread crashed.');
}

workerpool.worker({ run: (task) => (task === 'crash' ? new Promise(() => setImmediate(crash)) : threadId) });
