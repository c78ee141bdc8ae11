/** The worker thread that holds one connection to the database, and runs one task on it at a time. */

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import workerpool from 'workerpool';
import type { BoardPage, BoardQuery, SentEntry } from '../../games/typerogue/rules/board.ts';
import { Connection } from './connection.ts';
import { type DatabaseFault, faultOf, libraryFaultOf } from './database-error.ts';
import { addScore, type ProvedScore, readPage } from './scores.ts';

interface Tasks {
  check: { input: null; output: undefined };
  migrate: { input: null; output: undefined };
  add: { input: ProvedScore; output: SentEntry };
  page: { input: BoardQuery; output: BoardPage };
}

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Tasks[Name]['input'];
export type Output<Name extends TaskName> = Tasks[Name]['output'];
export type Answer<Name extends TaskName> = { output: Output<Name> } | { fault: DatabaseFault };

export interface Task<Name extends TaskName> {
  readonly name: Name;
  readonly input: Input<Name>;
  readonly path: string;
  /** When to stop waiting for a lock. It is set before the task is queued, so that waits do not add up. */
  readonly deadlineMs: number;
}

const HANDLERS: { [Name in TaskName]: (connection: Connection, input: Input<Name>) => Output<Name> } = {
  check: (connection) => void connection.check(),
  migrate: (connection) => void connection.migrate(),
  add: addScore,
  page: readPage,
};

/** libsql is imported dynamically, so that a native module that cannot load gives a fault and not a crash. */
const library = import('libsql').then(
  (module) => ({ Database: module.default }),
  (error) => ({ fault: libraryFaultOf(error, process) }),
);
let connection: Connection | undefined;

async function runTask<Name extends TaskName>({
  name,
  input,
  path,
  deadlineMs,
}: Task<Name>): Promise<Answer<Name>> {
  const loaded = await library;
  if ('fault' in loaded) return loaded;
  try {
    if (!connection) {
      mkdirSync(dirname(path), { recursive: true });
      connection = new Connection(new loaded.Database(path));
    }
    connection.setBusyTimeout(deadlineMs - Date.now());
    return { output: HANDLERS[name](connection, input) };
  } catch (error) {
    return { fault: faultOf(error, path) };
  }
}

workerpool.worker({ run: runTask });
