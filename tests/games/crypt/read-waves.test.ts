import { describe, expect, test } from 'vitest';
import {
  MAX_WAVE_FILE_BYTES,
  readWaveFile,
  readWaves,
} from '../../../src/games/crypt/scenes/waves/read-waves.ts';
import { WaveError } from '../../../src/games/crypt/scenes/waves/wave-error.ts';

const CSV = `time,enemy,rate,count,pattern,hp,speed,radius,colour
0:00,crawler,1,,,,,,
1:00,crawler,,200,ring,,,,
2:00,brute,0.5,,,90,,,
2:30,bat,,50,wall,6,140,8,#6fd6ff
3:00,crawler,8,,,40,,,
`;
const TABLE = [
  { tick: 0, enemy: 'crawler', rate: 1 },
  { tick: 3600, enemy: 'crawler', burst: { count: 200, pattern: 'ring' } },
  { tick: 7200, enemy: 'brute', rate: 0.5, numbers: { hp: 90 } },
  {
    tick: 9000,
    enemy: 'bat',
    burst: { count: 50, pattern: 'wall' },
    numbers: { hp: 6, speed: 140, radius: 8, colour: 0x6fd6ff },
  },
  { tick: 10_800, enemy: 'crawler', rate: 8, numbers: { hp: 40 } },
];
const LINES = CSV.trim().split('\n');
const SEMICOLONS = CSV.replaceAll(',', ';').replace('0.5', '0,5');

const eachLine = (change) => LINES.map((line, index) => change(line.split(','), index).join(',')).join('\n');
const withEnemies = (...names) => `time,enemy,count\n${names.map((name) => `0,${name},1\n`).join('')}`;

function refusalOf(input) {
  try {
    return typeof input === 'string' ? readWaves(input) : readWaveFile(input);
  } catch (error) {
    expect(error).toBeInstanceOf(WaveError);
    return error.message;
  }
}

describe('files as people save them', () => {
  test.each([
    ['plain CSV', CSV],
    ['semicolons and decimal commas', SEMICOLONS],
    ["Excel's separator line", `sep=;\r\n${SEMICOLONS}`],
    ['pasted cells', CSV.replaceAll(',', '\t')],
    ['mixed line ends', CSV.replace('\n', '\r\n').replace('ring,,,,\n', 'ring,,,,\r')],
    ['capitals and "color"', CSV.replace('colour', 'color').toUpperCase()],
    ['full-width letters and digits', CSV.replace('2:00,brute,0.5', '２：００,ｂｒｕｔｅ,０．５')],
    ['columns in reverse', eachLine((cells) => cells.reverse())],
    ['padding', eachLine((cells) => cells.map((cell) => ` ${cell}\u00a0`))],
    ['quoted cells', eachLine((cells) => cells.map((cell) => `"${cell}"`))],
    ['empty rows', CSV.replaceAll('\n', '\n\n,,,\n')],
    ['a title', `Waves, by time, draft 3\n\n${SEMICOLONS}`],
    ['notes', eachLine((cells, index) => [index ? '"fast,\nthen 1,5"' : 'Enemy notes', ...cells])],
    ['a comma after each row', eachLine((cells, index) => (index ? [...cells, ''] : cells))],
    ['rows out of order', [LINES[0], ...LINES.slice(1).reverse()].join('\n')],
    ['hours, minutes and seconds', CSV.replaceAll(/^\d:/gm, '00:0$&')],
    ['seconds', CSV.replace('2:30', '150')],
  ])('%s gives the same table', (_, text) => {
    expect(readWaves(text)).toStrictEqual(TABLE);
  });

  test.each([
    ['UTF-8', Buffer.from(CSV)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${CSV}`)],
    ['UTF-16LE with a BOM', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['UTF-16BE with a BOM', Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16()],
  ])('%s gives the same table', (_, bytes) => {
    expect(readWaveFile(bytes)).toStrictEqual(TABLE);
  });

  test.each([
    ['Latin-1', Buffer.from(CSV.replace('bat', 'bête'), 'latin1'), 'not UTF-8'],
    ['UTF-16 with no BOM', Buffer.from(CSV, 'utf16le'), 'not UTF-8'],
    ['a workbook', Buffer.from('PK\x03\x04[Content_Types].xml'), 'Save the sheet as "CSV UTF-8"'],
    ['a huge file', Buffer.alloc(MAX_WAVE_FILE_BYTES + 1, 'a'), 'larger than 2 MB'],
  ])('%s is refused', (_, bytes, cause) => {
    expect(refusalOf(bytes)).toContain(cause);
  });
});

describe('cells', () => {
  test.each([
    ['time,rate\n0,1.125', 1.125],
    ['time,rate\n0,"1,500"\n1,0.5', 1500],
    ['time,rate\n0,"1,500"\n1,"0,5"', 1.5],
    ['time;rate\n0;1.500\n1;0,5', 1500],
    ['time;rate\n0;1,500\n1;0,5', 1.5],
    ['time;rate\n0;1.500,5', 1500.5],
    ['time;rate\n0;1\u202f500', 1500],
    ['time\trate\n0\t0,125', 0.125],
    ['time,rate\n0,2.5E-03', 0.0025],
    ['time,interval\n0,0.25', 4],
    ['time,count\n0,"1,000"', 1000],
    ['time;count\n0;1.500', 1500],
  ])('%j is read as %d', (text, value) => {
    const [{ rate, burst }] = readWaves(text);
    expect(rate ?? burst.count).toBe(value);
  });

  test.each([
    ['time,count\n0:00,1\n1:00:00,1', [0, 216_000]],
    ['time,count\n00:00:00,1', [0]],
    ['time;count\n0:09,98;1\n10,5;1', [599, 630]],
  ])('%j has the ticks %j', (text, ticks) => {
    expect(readWaves(text).map(({ tick }) => tick)).toEqual(ticks);
  });

  test.each(['#f00', '#FF0000', 'ff0000', 'Red'])('%s is a colour', (colour) => {
    expect(readWaves(`time,enemy,count,colour\n0,bat,1,${colour}`)[0].numbers).toEqual({ colour: 0xff0000 });
  });

  test.each([
    ['bat', 'rat'],
    ['bat1', 'bat2'],
    ['big bat', 'big rat'],
    ['lizard', 'wizard'],
    ['brawler', 'brute 2'],
    ['archer a', 'archer b'],
    ['constructor', 'bête'],
  ])('%s and %s are two kinds', (...names) => {
    expect(readWaves(withEnemies(...names)).map(({ enemy }) => enemy)).toEqual(names.sort());
  });
});

test('the rows of one time are merged and ordered, whatever their order in the file', () => {
  const rows = ['0,,2,,,', '0,bat,,5,wall,', '0,bat,0,,,7', '0,bat,,9,ring,7', '0,ant,1,0,,', '5,,,,,'];
  for (const order of [rows, rows.toReversed()]) {
    expect(readWaves(`time,enemy,rate,count,pattern,hp\n${order.join('\n')}`)).toStrictEqual([
      { tick: 0, enemy: 'ant', rate: 1 },
      { tick: 0, enemy: 'bat', rate: 0, burst: { count: 9, pattern: 'ring' }, numbers: { hp: 7 } },
      { tick: 0, enemy: 'bat', burst: { count: 5, pattern: 'wall' } },
      { tick: 0, rate: 2 },
    ]);
  }
});

test.each([
  ['enemies', 'enemy'],
  ['cuont', 'count'],
  ['HP max', 'hp'],
  ['maxHP', 'hp'],
  ['enemy speed', 'speed'],
  ['health', 'hp'],
  ['patern', 'pattern'],
])('the header %s is refused as a slip for %s', (heading, column) => {
  expect(refusalOf(`Title\ntime,rate,${heading}\n0,1,2`)).toContain(
    `In row 2, column 3, the header "${heading}" is not a known column. Write "${column}"`,
  );
});

test.each(['note', 'Date', 'wave', 'name', 'id', '#', ''])('a column headed %j is ignored', (heading) => {
  expect(readWaves(`time,rate,${heading}\n0,1,2`)).toEqual([{ tick: 0, rate: 1 }]);
});

test.each([
  [' \n', 'The table is empty.'],
  ['0:00,crawler,1', 'has no header'],
  ['Time (s),Spawn rate\n0,1', 'the header "Time (s)" is not a known column. Write "time"'],
  ['time;rate;End\n0;1;0:10', 'To end a rate, add a row with the rate 0'],
  ['time,rate\n0,1\n1.30,2\n10.00,3', 'In row 3, column "time", "1.30" is ambiguous'],
  ['{"format": "replay"}', 'is JSON'],
  ['enemy,rate\nbat,1', 'no "time" column'],
  ['time,enemy\n0,bat', 'no "rate", "interval" or "count" column'],
  ['time,rate,colour,color\n0,1,,', 'column 4, the header "color" repeats'],
  ['time,rate,notes\n0,1,"open\n1,2,', 'In row 2, a cell opens with a quotation mark'],
  ['time,rate\n0,0,5', 'Row 2 has 3 cells and the header has 2'],
  ['time,rate,count\n0,1,\n1,0,5,', 'Row 3 has 4 cells and the header has 3'],
  ['sep=;\nTitle\ntime;rate\n\n0;fast', 'In row 4, column "rate", "fast" is not a number from 0 to 1000000.'],
  ['time,rate\n0,-1', '"-1" is not a number from 0'],
  ['time,interval\n0,0', 'not a number from 0.000001'],
  ['time,count\n0,1.5', 'not a whole number'],
  ['time,rate\n0,"1,500"', '"1,500" could mean 1.5 or 1500'],
  ['time;rate\n0;1,125', 'Write 1,1250 or 1125.'],
  ['time\trate\n0\t1.500', 'could mean 1.5 or 1500'],
  ['time,count\n0,2.000', 'could mean 2 or 2000'],
  ['time;rate\n0;1,500\n1;0,5\n2;0.5', 'could mean 1.5 or 1500'],
  ['time,rate\n00:00:00,1\n01:30:00,2', 'In row 3, column "time", "01:30:00" is ambiguous'],
  ['time,rate\n30,1\n1:30:00 AM,2', 'takes a typed 1:30 for hours and minutes'],
  ['time,rate\n1:00,1\n25:00:00,2', 'may have taken minutes for hours'],
  ['time,rate\n660:01,1', "past the game's last minute"],
  ['time,rate\n1:75,1', 'is not a time'],
  ['time,rate\n,1', 'In row 2, column "time" is empty.'],
  ['time,rate,interval\n0,1,1', 'also has a rate'],
  ['time,rate,pattern\n0,1,ring', 'needs a count'],
  ['time,count,pattern\n0,1,circle', 'Write one of scatter, ring, wall, pack.'],
  ['time,rate,every\n0,1,5', 'has no count to repeat'],
  ['time,count,every\n0,1,0.001', 'is under 0.02 seconds'],
  ['time,count,every\n0,1,2\n0,5,2', 'is a second repeat beside row 2'],
  ['time,count,every\n0,1,0:04', 'Write a number of seconds'],
  ['time,count,tough\n0,1,2', 'Write "toughness"'],
  ['time,count,Repeat\n0,1,2', 'Write "every"'],
  ['time,enemy,rate,toughness\n0,bat,1,2', 'Put it in a row that names no enemy'],
  ['time,rate,toughness\n0,1,0.5', 'is not a number from 1'],
  ['time,rate,hp\n0,1,5', 'belongs to no enemy'],
  ['time,enemy,rate\n0,bat,', 'has nothing to do'],
  ['time,enemy,rate,colour\n0,bat,1,123', 'is not a colour'],
  ['time,enemy,rate,hp\n0,bat,0,5', 'spawns nothing'],
  ['time,rate,interval\n0,1,\n0:00,,2', 'In row 3, column "interval", "2" contradicts row 2'],
  ['time,enemy,count,hp\n0,bat,1,5\n0,Bat,1,6', 'column "hp", "6" contradicts row 2'],
  [withEnemies('=1+1'), 'is not a name'],
  [withEnemies('a\x1b[2J'), '"a [2J" is not a name'],
  [withEnemies('crawlers'), 'is nearly "crawler"'],
  [withEnemies('crawlr'), 'is nearly "crawler"'],
  [withEnemies('burte'), 'is nearly "brute"'],
  [withEnemies('bat', 'bats'), 'is nearly "bat"'],
  [withEnemies('big bat', 'big_bat'), 'is nearly "big bat"'],
])('%j is refused with its cause', (text, cause) => {
  expect(refusalOf(text)).toContain(cause);
});

test('a table may have 16 kinds and 2,000 rows, and no more', () => {
  const kinds = (count) => withEnemies(...Array.from({ length: count }, (_, index) => `bat${index}`));
  const rows = (count) => `time,count\n${'0,1\n'.repeat(count)}`;
  expect(readWaves(kinds(14))).toHaveLength(14);
  expect(refusalOf(kinds(15))).toContain('In row 16, column "enemy", "bat14" is one kind too many.');
  expect(readWaves(rows(2000))).toHaveLength(2000);
  expect(refusalOf(rows(2001))).toContain('has 2001 rows, and the limit is 2000');
});
