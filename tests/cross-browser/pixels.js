// Checks that a screenshot holds a picture, and that two engines drew the same picture.

import assert from 'node:assert/strict';
import { PNG } from 'pngjs';

/** A canvas that was only cleared has one colour, and the page around it another. */
const FEWEST_COLOURS = 16;
/** A tolerance out of 255, because rasterisers round differently. */
const CHANNEL_TOLERANCE = 8;
const MOST_DIFFERING_SHARE = 0.002;

export function expectPicture(screenshot) {
  const { data } = PNG.sync.read(screenshot);
  const colours = new Set();
  for (let offset = 0; offset < data.length; offset += 4) colours.add(data.readUInt32LE(offset));
  assert(colours.size >= FEWEST_COLOURS, `The canvas shows only ${colours.size} colours.`);
}

export function expectSamePicture(screenshot, reference, referenceName, tolerance = CHANNEL_TOLERANCE) {
  const [actual, expected] = [screenshot, reference].map((file) => PNG.sync.read(file));
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
  const differs = (offset) => Math.abs(actual.data[offset] - expected.data[offset]) > tolerance;
  let count = 0;
  for (let offset = 0; offset < actual.data.length; offset += 4) {
    if (differs(offset) || differs(offset + 1) || differs(offset + 2)) count++;
  }
  const share = count / (actual.width * actual.height);
  assert(
    share <= MOST_DIFFERING_SHARE,
    `${(100 * share).toFixed(2)}% of pixels differ from ${referenceName}'s.`,
  );
}
