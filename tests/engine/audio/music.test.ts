import { expect, test } from 'vitest';
import { barSeconds, tonesOfBar } from '../../../src/engine/audio/music.ts';
import { PIECES } from '../../../src/games/typerogue/view/sounds.ts';

test.each(PIECES.map((piece) => [piece.name, piece]))(
  '%s keeps its notes in key and within their bars, and repeats a tune before changing it',
  (_, piece) => {
    const tuned = { ...piece, parts: piece.parts.filter(({ plays }) => plays !== 'drum') };
    const bars = Array.from({ length: 32 }, (_, bar) => tonesOfBar(tuned, bar));
    for (const { fromHertz, delaySeconds } of bars.flat()) {
      expect(piece.scale).toContain(Math.round(12 * Math.log2(fromHertz / piece.rootHertz) + 120) % 12);
      expect(delaySeconds).toBeLessThan(barSeconds(piece));
    }
    expect(bars.slice(4, 8)).toEqual(bars.slice(0, 4));
    expect(bars.slice(8, 12)).not.toEqual(bars.slice(0, 4));
    expect(bars.slice(16, 20)).not.toEqual(bars.slice(0, 4));
  },
);
