// The jitter and the escape that follow from a body's serial. This is the SIMD twin of serials.ts.

import { JITTER_FACTOR_X } from '../kernel/memory';
import { ESCAPE_FACTOR, ESCAPE_RADII, JITTER_SHARE, SINE_BEND } from './constants';

export function jitterOf(serial: v128, radius: v128, factor: i32): v128 {
  const reach = f32x4.mul(radius, f32x4.splat(<f32>JITTER_SHARE));
  return f32x4.mul(signedFractionOf(i32x4.mul(serial, i32x4.splat(factor))), reach);
}

export function escapeOf(serial: v128, radius: v128, phase: i32): v128 {
  const turn = i32x4.add(i32x4.mul(serial, i32x4.splat(<i32>ESCAPE_FACTOR)), i32x4.splat(phase));
  const haste = f32x4.abs(signedFractionOf(i32x4.mul(serial, i32x4.splat(<i32>JITTER_FACTOR_X))));
  const leastSpeed = f32x4.mul(radius, f32x4.splat(<f32>ESCAPE_RADII));
  return f32x4.mul(sineOf(turn), f32x4.mul(leastSpeed, f32x4.add(f32x4.splat(1), haste)));
}

function signedFractionOf(integers: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(integers), f32x4.splat(1 / <f32>0x8000_0000));
}

function sineOf(turn: v128): v128 {
  const ones = f32x4.splat(1);
  const halfTurns = signedFractionOf(turn);
  const wave = f32x4.mul(f32x4.mul(halfTurns, f32x4.splat(4)), f32x4.sub(ones, f32x4.abs(halfTurns)));
  const bend = f32x4.mul(f32x4.sub(ones, f32x4.abs(wave)), f32x4.splat(<f32>SINE_BEND));
  return f32x4.mul(wave, f32x4.sub(ones, bend));
}
