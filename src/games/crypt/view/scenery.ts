/** Packs the rooms and their furniture, repeated as far as the camera sees. */

import { lengthOf } from '../../../engine/math/vector.ts';
import { DUNGEON_PERIOD } from '../rules/dungeon.ts';
import type { FurnishedRoom, Prop } from './furniture.ts';
import { addGlow, type CryptFrame, DISTANT_SCALE, MIN_ROOM_SCALE } from './layers.ts';
import { PROP_QUADS } from './prop-sheet.ts';

/** Walls and stairs reach this far beyond a floor. */
const OVERHANG = 52;
/** Below this many pixels a unit, a mark on the floor is too faint to see. */
const MIN_MARK_SCALE = 0.4;
/** Props fade in between DISTANT_SCALE and a scale that is larger by this share. */
const FADE_SHARE = 0.5;
const CANDLE_GLOW = { radius: 46, strength: 0.24, flicker: 0.035 };

export function packScenery(frame: CryptFrame, rooms: readonly FurnishedRoom[], tick: number): void {
  const { camera, coverage } = frame;
  if (camera.pixelsPerUnit <= MIN_ROOM_SCALE) return;
  for (const room of rooms) {
    const reachX = camera.halfWidth + room.halfWidth + OVERHANG;
    const reachY = camera.halfHeight + room.halfHeight + OVERHANG;
    const firstX = firstRepeat(room.x - camera.x, DUNGEON_PERIOD.x, -reachX);
    const firstY = firstRepeat(room.y - camera.y, DUNGEON_PERIOD.y, -reachY);
    for (let y = firstY; y < reachY; y += DUNGEON_PERIOD.y) {
      for (let x = firstX; x < reachX; x += DUNGEON_PERIOD.x) {
        if (coverage.hidesBox(x, y, room.halfWidth + OVERHANG, room.halfHeight + OVERHANG)) continue;
        packRoom(frame, room, x, y);
        if (camera.pixelsPerUnit >= MIN_MARK_SCALE) packProps(frame, room.marks, x, y, tick);
        if (camera.pixelsPerUnit >= DISTANT_SCALE) packProps(frame, room.props, x, y, tick);
      }
    }
  }
}

/** The lowest `position + n × period` that is at least `from`. */
function firstRepeat(position: number, period: number, from: number): number {
  return position + Math.ceil((from - position) / period) * period;
}

function packRoom({ sprites }: CryptFrame, room: FurnishedRoom, x: number, y: number) {
  const at = sprites.rooms.add();
  const { fields } = sprites.rooms;
  fields.x[at] = x;
  fields.y[at] = y;
  fields.halfWidth[at] = room.halfWidth;
  fields.halfHeight[at] = room.halfHeight;
}

function packProps(frame: CryptFrame, list: readonly Prop[], roomX: number, roomY: number, tick: number) {
  const opacity = Math.min(1, (frame.camera.pixelsPerUnit / DISTANT_SCALE - 1) / FADE_SHARE);
  for (const prop of list) {
    const { shape, x, y } = prop;
    packProp(frame, prop, roomX + x, roomY + y, opacity);
    if (shape !== 'CANDLES') continue;
    // The flicker is the product of two waves that never line up. The candles' position offsets the waves.
    const flicker = Math.sin(tick * 0.11 + x) * Math.sin(tick * 0.173 + y);
    const strength = CANDLE_GLOW.strength + CANDLE_GLOW.flicker * flicker;
    addGlow(frame, roomX + x, roomY + y - 3, CANDLE_GLOW.radius, strength * opacity);
  }
}

function packProp(
  { sprites, coverage }: CryptFrame,
  { shape, angle }: Prop,
  x: number,
  y: number,
  opacity: number,
) {
  const { sheetX, halfWidth, halfHeight } = PROP_QUADS[shape];
  const reach = lengthOf(halfWidth, halfHeight);
  if (coverage.hidesBox(x, y, reach, reach)) return;
  const at = sprites.props.add();
  const { fields } = sprites.props;
  fields.x[at] = x;
  fields.y[at] = y;
  fields.halfWidth[at] = halfWidth;
  fields.halfHeight[at] = halfHeight;
  fields.angle[at] = angle;
  fields.sheetX[at] = sheetX;
  fields.opacity[at] = opacity;
}
