import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NUMBER_NAMES } from '../../src/games/crypt/scenes/numbers.ts';
import { CLI, scratchFolder } from '../support/processes.ts';

const stress = (...args) => spawnSync(process.execPath, [CLI, 'stress', ...args], { encoding: 'utf8' });

function reportOf(...args) {
  const { stdout, stderr, status } = stress(...args, '--seeds', '1', '--minutes', '0.5', '--format', 'json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

function fileWith(text) {
  const path = join(scratchFolder(), 'waves.csv');
  writeFileSync(path, text);
  return path;
}

const hashesOf = ({ runs }) => runs.map(({ hash }) => hash);

test("--set makes a grid over a wave table, and a run's link plays the same run", () => {
  const waves = fileWith('time,enemy,count\n0:00,brute,30\n');
  const report = reportOf('--waves', waves, '--set', 'brute.hp=16,100', '--set', 'Player.HP=500');
  expect(report.groups.map(({ label }) => label)).toEqual(['brute.hp 16', 'brute.hp 100']);
  expect(report.runs).toMatchObject(Array(2).fill({ spawnInterval: 'waves', peakEnemies: 30 }));
  expect(report.runs[0].kills).toBeGreaterThan(2 * report.runs[1].kills);
  expect(hashesOf(reportOf('--scene', report.runs[1].link))).toEqual(hashesOf(report).slice(1));
  const words = report.command.replaceAll("'", '').replace(', ', ',').split(' ').slice(2);
  expect(hashesOf(reportOf(...words))).toEqual(hashesOf(report));
});

test.each([
  [['--set', 'brute.health=90'], 'brute.hp'],
  [['--set', 'brute.hp=1,500'], 'no commas within a number'],
  [['--set', 'brute.hp=0'], 'from 1 to 65535'],
  [['--set', 'brute.hp=9', '--set', 'brute.hp=8'], 'is set twice'],
  [['--waves', 'missing.csv'], 'missing.csv: There is no such file'],
])('%j is refused', (args, reason) => {
  expect(stress(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});

test('a bad table is refused by its file, row and column, and a report cannot replace a table', () => {
  const bad = fileWith('time,rate\n0:00,lots\n');
  expect(stress('--waves', bad).stderr).toContain(`${bad}: In row 2, column "rate"`);
  const good = fileWith('time,rate\n0:00,1\n');
  expect(stress('--waves', good, '--html', good).status).toBe(1);
  expect(readFileSync(good, 'utf8')).toBe('time,rate\n0:00,1\n');
});

test('--help lists every number', () => {
  const { stdout } = stress('--help');
  expect(NUMBER_NAMES.filter((name) => !stdout.includes(`  ${name} `))).toEqual([]);
});
