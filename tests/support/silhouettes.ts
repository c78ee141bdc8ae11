/** A disc with a bar above it. The disc is opaque up to nine tenths of its radius. */
export function silhouetteOf(radius) {
  return {
    opaqueRadius: 0.9 * radius,
    bounds: [
      { y: 0, halfWidth: 0, halfHeight: 0, rounding: radius },
      { y: -radius - 4, halfWidth: radius / 2, halfHeight: 1, rounding: 0 },
    ],
  };
}

export const SILHOUETTES = [11, 18].map(silhouetteOf);
