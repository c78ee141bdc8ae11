import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DUNGEON_PERIOD, shuffleRooms } from '../../../src/games/crypt/rules/dungeon.ts';

function gapAlong(a, b, period, halfSides) {
  const apart = Math.abs(a - b) % period;
  return Math.min(apart, period - apart) - halfSides;
}

test('a seed gives 13 rooms that never meet, even across the wrap, and the player starts in one', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const rooms = shuffleRooms(seed);
      const gaps = rooms.flatMap((a, index) =>
        rooms
          .slice(index + 1)
          .map((b) =>
            Math.max(
              gapAlong(a.x, b.x, DUNGEON_PERIOD.x, a.halfWidth + b.halfWidth),
              gapAlong(a.y, b.y, DUNGEON_PERIOD.y, a.halfHeight + b.halfHeight),
            ),
          ),
      );
      expect(rooms).toHaveLength(13);
      expect(rooms[0]).toMatchObject({ x: 0, y: 0 });
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(48);
      expect(shuffleRooms(seed)).toEqual(rooms);
      expect(shuffleRooms(`${seed}+`)).not.toEqual(rooms);
    }),
  );
});
