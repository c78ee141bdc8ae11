/** Discs of two sizes, each with a bar above it. */
export const SILHOUETTES = [11, 18].map((radius) => ({
  solidRadius: radius - 1,
  bounds: [
    { y: 0, halfWidth: 0, halfHeight: 0, rounding: radius },
    { y: -radius - 4, halfWidth: radius / 2, halfHeight: 1, rounding: 0 },
  ],
}));
