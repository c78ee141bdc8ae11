/** Packs the rooms and their furniture, repeated as far as the camera sees. */

import { DUNGEON_PERIOD } from '../rules/dungeon.ts';
import type { FurnishedRoom, Prop } from './furniture.ts';
import { addGlow, type CryptFrame, PROP_SHAPES } from './layers.ts';

/** Half the width and height of the quad that each shape is drawn in. */
const PROP_QUADS: Record<Prop['shape'], readonly [number, number]> = {
  SIGIL: [63, 63],
  TOMB: [20, 33],
  PILLAR: [18, 18],
  STAIRS: [25, 28],
  CANDLES: [12, 12],
  BONES: [14, 14],
};
/** Walls and stairs reach this far beyond a floor. */
const OVERHANG = 52;
/** Further out a tomb is a particle, and there would be tens of thousands of them. */
const MIN_PROP_PIXELS_PER_UNIT = 0.12;
const CANDLE_GLOW = { radius: 46, strength: 0.24, flicker: 0.035 };

export function packScenery(frame: CryptFrame, rooms: readonly FurnishedRoom[], tick: number): void {
  const { camera, coverage } = frame;
  rooms.forEach((room, pattern) => {
    const reachX = camera.halfWidth + room.halfWidth + OVERHANG;
    const reachY = camera.halfHeight + room.halfHeight + OVERHANG;
    const firstX = firstRepeat(room.x - camera.x, DUNGEON_PERIOD.x, -reachX);
    const firstY = firstRepeat(room.y - camera.y, DUNGEON_PERIOD.y, -reachY);
    for (let y = firstY; y < reachY; y += DUNGEON_PERIOD.y) {
      for (let x = firstX; x < reachX; x += DUNGEON_PERIOD.x) {
        if (coverage.hidesBox(x, y, room.halfWidth + OVERHANG, room.halfHeight + OVERHANG)) continue;
        packRoom(frame, room, pattern, x, y);
        if (camera.pixelsPerUnit >= MIN_PROP_PIXELS_PER_UNIT) packProps(frame, room, x, y, tick);
      }
    }
  });
}

/** The lowest `position + n × period` that is at least `from`. */
function firstRepeat(position: number, period: number, from: number): number {
  return position + Math.ceil((from - position) / period) * period;
}

function packRoom({ sprites }: CryptFrame, room: FurnishedRoom, pattern: number, x: number, y: number) {
  const at = sprites.rooms.add();
  const { fields } = sprites.rooms;
  fields.x[at] = x;
  fields.y[at] = y;
  fields.halfWidth[at] = room.halfWidth;
  fields.halfHeight[at] = room.halfHeight;
  fields.pattern[at] = pattern;
}

function packProps(frame: CryptFrame, room: FurnishedRoom, roomX: number, roomY: number, tick: number) {
  const { props } = frame.sprites;
  for (const { shape, x, y, angle } of room.props) {
    const at = props.add();
    const { fields } = props;
    fields.x[at] = roomX + x;
    fields.y[at] = roomY + y;
    fields.halfWidth[at] = PROP_QUADS[shape][0];
    fields.halfHeight[at] = PROP_QUADS[shape][1];
    fields.angle[at] = angle;
    fields.shape[at] = PROP_SHAPES[shape];
    if (shape !== 'CANDLES') continue;
    // Two waves that never line up, offset by where the candles stand.
    const flicker = Math.sin(tick * 0.11 + x) * Math.sin(tick * 0.173 + y);
    const strength = CANDLE_GLOW.strength + CANDLE_GLOW.flicker * flicker;
    addGlow(frame, roomX + x, roomY + y - 3, CANDLE_GLOW.radius, strength);
  }
}
