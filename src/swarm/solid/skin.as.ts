// The SIMD twin of skin.ts. It does the same operations in the same order, on four rows at a time.

import { radiusColumn, stepLengthColumn } from '../kernel/bodies.as';
import { BLOCKING_SHARE, BRAKING_STEPS, MAX_SKIN_SHARE } from './constants';

export function outerRadiiAt(byte: usize): v128 {
  const radius = v128.load(radiusColumn + byte);
  const braking = f32x4.mul(v128.load(stepLengthColumn + byte), f32x4.splat(<f32>BRAKING_STEPS));
  const excess = f32x4.sub(braking, f32x4.mul(radius, f32x4.splat(<f32>BLOCKING_SHARE)));
  const skin = f32x4.pmax(f32x4.mul(excess, f32x4.splat(0.5)), f32x4.splat(0));
  return f32x4.add(radius, f32x4.pmin(skin, f32x4.mul(radius, f32x4.splat(<f32>MAX_SKIN_SHARE))));
}
