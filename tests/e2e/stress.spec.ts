import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CLI } from '../support/processes.ts';
import { expectAccessible, PHONE, test, expect as usualExpect } from './fixtures.ts';

/** These tests wait for whole sweeps. */
const expect = usualExpect.configure({ timeout: 90_000 });
test.use({ actionTimeout: 90_000 });
test.describe.configure({ timeout: 240_000 });

const SCENE = '?game=lab&seed=own&enemies=0&minute=1&pixelRatio=0.25&schedule=1:00=0.02,10:00=0.01';
const scheduleIn = (page) => () => new URL(page.url()).searchParams.get('schedule');

const answerOf = (page) => page.getByRole('region', { name: 'Answer' }).getByRole('status');

async function storedSweepCount() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('crypt-shuffle-sweeps'));
  return resultOf(database.transaction('reports').objectStore('reports').count());
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('the points of the curve can be dragged, added, moved by keys and removed', async ({ page, game }) => {
  await game.open(`${SCENE}&form.minutes=12`);
  await game.button('Balance').click();
  const { x, y } = await centreOf(page.getByRole('button', { name: 'At 10:00' }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(0, y + 30, { steps: 5 });
  await page.mouse.up();
  await expect.poll(scheduleIn(page)).toMatch(/^1:00=0.02,1:01=0.0[3-9]\d?$/);

  await page.mouse.click(x, y + 50);
  await page.getByRole('button', { name: 'At 10:00' }).press('ArrowRight');
  await expect.poll(scheduleIn(page)).toMatch(/,10:10=0.\d+$/);
  await game.button('Remove').click();
  await expect.poll(scheduleIn(page)).toMatch(/^1:00=0.02,1:01=[\d.]+$/);

  await game.type('Schedule', '2:00=1,1:00=1');
  await expect(page.getByRole('alert')).toContainText('in order of time');
  await expect(game.button('Run')).toBeDisabled();
  await game.type('Schedule', '1:00=1');
  await expect(game.button('Run')).toBeEnabled();
  await game.type('Start at minute', 'soon');
  await expect(game.button('Run')).toBeDisabled();
});

test('a held Delete removes one point, and Back restores that point', async ({ page, game }) => {
  await game.open(`${SCENE},11:00=0.5&form.workspace=balance&form.minutes=12`);
  await page.getByRole('button', { name: 'At 1:00' }).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Delete');
  await expect.poll(scheduleIn(page)).toBe('10:00=0.01,11:00=0.5');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'At 1:00' })).toBeVisible();
});

test('a newcomer’s first answer takes two clicks, and needs no scrolling', async ({ page, game }) => {
  await game.open('?game=lab');
  await game.button('Balance').click();
  await expect(game.button('Run')).toBeInViewport({ ratio: 1 });
  await game.button('Run').click();
  await expect(answerOf(page)).toContainText('runs died');
  for (const inSight of [answerOf(page), page.getByRole('img', { name: 'Still alive' }), game.field('Seeds')])
    await expect(inSight).toBeInViewport({ ratio: 1 });
  await expect(game.field('Enemies')).toHaveCount(0);
  await expectAccessible(page);
  const isWhite = (r, g, b) => Math.min(r, g, b) > 250;
  expect((await game.pixels()).shareOf(isWhite)).toBeLessThan(0.01);
});

test('a sweep plays the drawn curve beside other rates, outlasts a reload and Back, and grows old', async ({
  page,
  game,
}) => {
  await game.open(`${SCENE}&form.workspace=balance&form.seeds=2`);
  await game.button('Vary a knob').click();
  await game.choose('Knob to vary', 'spawnInterval');
  await game.field('Values of intervals').fill('0.005');
  await game.button('Run').click();
  await expect(answerOf(page)).toContainText('died');
  const answer = await answerOf(page).textContent();
  const { runs } = JSON.parse(await game.download('This sweep as JSON'));
  expect(runs.map(({ link }) => new URLSearchParams(link).has('schedule')).sort()).toEqual([
    false,
    false,
    true,
    true,
  ]);

  await page.reload();
  await expect(answerOf(page)).toHaveText(answer);
  await page.getByRole('link', { name: 'The game' }).click();
  await page.waitForFunction(() => window.cryptShuffle?.inspect().game === 'crypt');
  await page.goBack();
  await expect(answerOf(page)).toHaveText(answer);
  await expect(game.field('Values of intervals')).toHaveValue('0.005');

  await game.field('Seeds').fill('3');
  await expect(answerOf(page)).toContainText('Old: the settings have changed since.');
  await game.field('Seeds').fill('2');
  await game.choose('Question', 'vs');
  await expect(answerOf(page)).toHaveCount(0);
  await game.choose('Question', 'survival');
  await expect(answerOf(page)).toHaveText(answer);
});

test('a reload during a sweep keeps the runs that had finished', async ({ page, game }) => {
  await game.open(`${SCENE}&form.workspace=balance&form.seeds=1000&form.minutes=60&skill=master`);
  await game.button('Run').click();
  await expect(page.getByRole('heading', { name: 'Runs to watch' })).toBeAttached();
  await expect.poll(() => page.evaluate(storedSweepCount)).toBe(1);
  await expect(game.button('Stop')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText(
    /This report covers only the \d+ runs? that had finished/,
  );
  await expect(answerOf(page)).toHaveText(/^Stopped early, after \d+ runs?\./);
  await expect(game.button('Run')).toBeEnabled();
});

test('a sweep in the page gives the runs of its command, and a run can be watched to its death and rewound', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 1150, height: 900 });
  await game.open(`${SCENE}&paused=1`);
  const ownMoment = await game.advance(100);
  await game.button('Balance').click();
  await game.field('Seeds').fill('3');
  await game.button('Vary a knob').click();
  await page.getByRole('textbox', { name: 'Values of skill' }).fill('novice,expert');
  await game.button('As a command').click();
  const command = await page.getByRole('region', { name: 'As a command' }).locator('code').textContent();
  await game.button('Run').dblclick();
  const results = page.getByRole('region', { name: 'Figures' });
  await expect(answerOf(page)).toContainText('3 of 3 runs died');
  await expect(results.getByRole('img', { name: 'Still alive' }).locator('polyline')).toHaveCount(2);

  const { runs } = JSON.parse(await game.download('This sweep as JSON'));
  const words = command.replaceAll("'", '').split(' ').slice(1);
  const ofCommand = JSON.parse(
    execFileSync(process.execPath, [CLI, ...words, '--format', 'json'], { stdio: 'pipe' }),
  );
  expect(runs).toMatchObject(ofCommand.runs.map(({ link, tick, hash }) => ({ link, tick, hash })));
  expect(await game.download('This sweep as HTML')).toContain(
    `href="${process.env.SITE_URL}?game=lab&amp;seed=stress-1`,
  );

  const { tick, hash } = runs[4];
  await results.getByRole('button', { name: /^skill expert/ }).click();
  await game.button('Last 10 s of stress-2').click();
  await expect.poll(async () => (await game.inspect()).tick).toBeGreaterThan(tick - 600);
  await game.button('Pause').click();
  expect(await game.advance(600)).toMatchObject({ tick, hash, phase: 'gameOver' });
  await expect(page.getByText(/^Died at 1:\d\d/)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(scheduleIn(page)()).toBe('1:00=0.02,10:00=0.01');
  await expect(page).toHaveURL(/seed=own/);
  await game.button('The run on the stage').click();
  const thisRun = page.getByRole('region', { name: 'The run on the stage' });
  await expect(thisRun).toContainText(/Spawning 5\d(\.\d)? a second.*Level \d: \d/);
  await expect(thisRun.getByRole('figure')).toHaveCount(3);

  await game.button('Back 10 s').click();
  await expect.poll(async () => (await game.inspect()).tick).toBe(tick - 600);
  await page.getByRole('slider', { name: 'Time' }).press('Home');
  await expect.poll(async () => (await game.inspect()).tick).toBe(3600);
  expect(await game.advance(tick)).toMatchObject({ tick, hash });

  await game.button('Back to my scene').click();
  await expect.poll(() => game.inspect()).toMatchObject({ tick: 3700, hash: ownMoment.hash });
  await expect(page.getByText(/^Watching/)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link opens at its last seconds, and stopping a sweep keeps its runs', async ({ page, game }) => {
    await game.open(`${SCENE}&paused=1&at=1:12.50`);
    expect(await game.inspect()).toMatchObject({ tick: 4350 });
    await game.button('Balance').tap();
    await game.field('Seeds').fill('1000');
    await game.button('Run').tap();
    const results = page.getByRole('region', { name: 'Figures' });
    await expect(results.getByRole('img', { name: 'Still alive' }).locator('polyline')).toBeInViewport();
    await game.settle();
    await game.tap(game.button('Stop'));
    await expect(results).toContainText(/This report covers only the \d+ runs? that had finished/);

    await game.tap(game.button('Make the panel larger'));
    await results.getByRole('button', { name: /died/ }).tap();
    await results
      .getByRole('button', { name: /^Last 10 s of/ })
      .first()
      .tap();
    await expect(game.button('Make the panel larger')).toBeVisible();
  });
});

test('a comparison in the page gives a verdict, and the command finds its saved runs unchanged', async ({
  page,
  game,
}, testInfo) => {
  await game.open(SCENE);
  await game.button('Balance').click();
  await game.choose('Question', 'vs');
  const change = game.field('Change');
  await change.fill('brute.health=90');
  await expect(page.getByRole('alert')).toContainText('no knob "brute.health"');
  await change.fill('crawler.speed=150');
  await game.button('Run').click();
  await expect(answerOf(page)).toContainText('The game is harder with crawler.speed 150.');

  const path = testInfo.outputPath('stress.json');
  writeFileSync(path, await game.download('This sweep as JSON'));
  const answer = execFileSync(process.execPath, [CLI, 'stress', '--against', path], { stdio: 'pipe' });
  expect(String(answer)).toMatch(/^The game is unchanged in this build: all 32 pairs/);
});

test('a curve that the page has fitted is in sight on a short screen, and can be put into the scene', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await game.open(SCENE);
  await game.button('Balance').click();
  await game.choose('Question', 'fit');
  await game.field('Median lives').fill('novice=0:30');
  await game.field('Seeds').fill('8');
  await game.button('Run').click();
  const flags = await page.getByRole('region', { name: 'Figures' }).locator('code').textContent();
  await expect(page.getByRole('img', { name: 'Spawns a second' })).toBeInViewport();
  await game.button('Use in my scene').click();
  await expect.poll(() => `--schedule '${new URL(page.url()).searchParams.get('schedule')}'`).toBe(flags);
});
