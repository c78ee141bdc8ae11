// A run's headline figures as an SVG bar chart, on a logarithmic scale.

import { figure, NAMES } from './report.js';
import { fastestPeer, howWeDraw, shortRendererName } from './targets.js';

const WIDTH = 820;
const PLOT = { left: 150, width: 570 };
const ROW_HEIGHT = 24;
const DECADES = [0.1, 1, 10, 100, 1000, 10_000];

const lengthOf = (ms) => (PLOT.width * Math.log10(ms / DECADES[0])) / DECADES.length;
const text = (x, y, style, words) =>
  `<text x="${x}" y="${y}" ${style}>${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;

function groupsOf({ solids, ticks, frames }) {
  const largest = ({ enemies }) => enemies === 1_000_000;
  return [
    ...solids
      .filter(({ enemies }) => enemies === 100_000)
      .map(({ ms }) => ({
        title: 'One tick of 100,000 solid enemies',
        bars: ['ours', 'grid', 'box2d', 'rapier'].map((name) => [name, ms[name].p50]),
      })),
    ...ticks
      .filter((row) => largest(row) && fastestPeer(row))
      .map(({ scene, ms }) => ({
        title: `One tick of a million: ${scene}`,
        bars: ['ours', 'typed', 'objects', 'release']
          .filter((name) => ms[name])
          .map((name) => [name, ms[name].p50]),
      })),
    ...frames
      .filter((row) => largest(row) && ['pile', 'whole'].includes(row.scene))
      .map((row) => ({
        title: `One frame of a million: ${row.scene}, on ${shortRendererName(row.renderer)}. We draw ${howWeDraw(row)}, and peers draw every sprite`,
        bars: Object.entries(row.painters)
          .filter(([name]) => name !== 'ours')
          .map(([name, { finishedMs }]) => [name, finishedMs.p50]),
      })),
  ];
}

export function chart(results) {
  const marks = [];
  let y = 8;
  for (const { title, bars } of groupsOf(results)) {
    y += ROW_HEIGHT * 1.4;
    marks.push(text(20, y, 'fill="#fff" font-weight="700"', title));
    for (const [name, ms] of bars) {
      y += ROW_HEIGHT;
      const fill = NAMES[name] === NAMES.ours ? '#a47bff' : '#424d6e';
      marks.push(
        text(20, y, 'fill="#bdb9dc"', NAMES[name]),
        `<rect x="${PLOT.left}" y="${y - 13}" width="${lengthOf(ms).toFixed(1)}" height="16" rx="3" fill="${fill}"/>`,
        text(Math.round(PLOT.left + lengthOf(ms) + 8), y, 'fill="#fff"', `${figure(ms)} ms`),
      );
    }
  }
  const axisY = y + ROW_HEIGHT * 1.4;
  const axis = DECADES.flatMap((ms) => [
    `<path d="M${PLOT.left + lengthOf(ms)} 16V${axisY - 16}" stroke="#171b32"/>`,
    text(PLOT.left + lengthOf(ms), axisY, 'fill="#8a87ab" text-anchor="middle"', `${figure(ms)} ms`),
  ]);
  const height = Math.round(axisY + 18);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="14">`,
    '<title>Median times of ticks and frames, on a logarithmic scale</title>',
    `<rect width="${WIDTH}" height="${height}" rx="12" fill="#0a0c16"/>`,
    ...axis,
    ...marks,
    '</svg>\n',
  ].join('\n');
}
