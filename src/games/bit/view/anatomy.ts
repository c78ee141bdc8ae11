/**
 * The shapes that each creature is drawn from. Lengths are in units of the creature's radius. Positions are
 * relative to its centre and the direction that it faces.
 */

import type { SpeciesId } from '../rules/bestiary.ts';

/** A circle of the body. A circle with a non-zero `side` is mirrored on the other side. */
type Circle = readonly [forward: number, side: number, radius: number, colourIndex: 0 | 1 | 2];
/** A pair of claws, fins or fangs, which taper from one point to another. */
type Spike = readonly [
  forward: number,
  side: number,
  toForward: number,
  toSide: number,
  radius: number,
  colourIndex: 0 | 1 | 2,
];

export interface Anatomy {
  /** A part's `colourIndex` selects a colour from this list. */
  readonly palette: readonly [body: number, markings: number, limbs: number];
  readonly eyeColour: number;
  readonly bloodColour: number;
  readonly legs?: readonly [pairs: number, length: number, spreadRadians: number, radiusPixels: number];
  /** Tails or tentacles, which trail behind and wave. */
  readonly tails?: readonly [count: number, length: number, radius: number, gapRadians: number];
  readonly spikes?: readonly Spike[];
  readonly circles: readonly Circle[];
  readonly eyes: readonly (readonly [forward: number, side: number])[];
}

export const ANATOMY: Readonly<Record<SpeciesId, Anatomy>> = {
  spider: {
    palette: [0x8f6446, 0xe0c090, 0xb08c66],
    eyeColour: 0xff4030,
    bloodColour: 0x6b1518,
    legs: [4, 1.9, 1.9, 0.55],
    circles: [
      [-0.55, 0, 0.8, 0],
      [-0.6, 0, 0.28, 1],
      [0.45, 0, 0.55, 0],
    ],
    eyes: [[0.7, 0.25]],
  },
  skitter: {
    palette: [0xe0cf7a, 0x8a6a2c, 0xd6c07c],
    eyeColour: 0xff7a20,
    bloodColour: 0x6e5a16,
    legs: [3, 1.5, 1.5, 0.5],
    spikes: [[0.9, 0.1, 2.3, 0.8, 0.12, 2]],
    circles: [
      [-1.2, 0, 0.4, 0],
      [-0.6, 0, 0.5, 1],
      [0, 0, 0.55, 0],
      [0.7, 0, 0.45, 0],
    ],
    eyes: [[0.9, 0.2]],
  },
  spitter: {
    palette: [0x5f8f3c, 0xbdf05a, 0x7da04e],
    eyeColour: 0xeaff70,
    bloodColour: 0x3f6a14,
    legs: [2, 1.5, 1.5, 0.8],
    spikes: [[0.4, 0, 1.45, 0, 0.34, 2]],
    circles: [
      [-0.25, 0, 0.95, 0],
      [-0.35, 0.5, 0.36, 1],
      [-0.85, 0, 0.3, 1],
      [0.55, 0, 0.45, 2],
    ],
    eyes: [[0.6, 0.35]],
  },
  dasher: {
    palette: [0xc4452f, 0xf0dcc0, 0xa85540],
    eyeColour: 0xffe070,
    bloodColour: 0x7a1410,
    legs: [3, 1.6, 1.3, 0.55],
    spikes: [
      [0.6, 0, 2.4, 0, 0.42, 1],
      [0.3, 0.5, 1.4, 1.05, 0.26, 1],
    ],
    circles: [
      [-0.5, 0.3, 0.75, 0],
      [0.45, 0, 0.65, 0],
    ],
    eyes: [[0.7, 0.4]],
  },
  spinner: {
    palette: [0xd8d4e4, 0x7d6fa8, 0xb5aecb],
    eyeColour: 0x9fd8ff,
    bloodColour: 0x55506e,
    legs: [4, 2.25, 2.4, 0.5],
    circles: [
      [-0.4, 0, 0.85, 0],
      [-0.4, 0, 0.5, 1],
      [-0.4, 0, 0.26, 0],
      [0.6, 0, 0.34, 1],
    ],
    eyes: [[0.78, 0.16]],
  },
  brute: {
    palette: [0x77708a, 0xe6dcc4, 0x686078],
    eyeColour: 0xff5a2a,
    bloodColour: 0x56101c,
    legs: [3, 1.4, 1.5, 1.4],
    spikes: [
      [0.6, 0.5, 1.35, 0.55, 0.24, 1],
      [1.3, 0.55, 1.65, 0.15, 0.12, 1],
    ],
    circles: [
      [-0.5, 0, 0.72, 2],
      [-0.05, 0.3, 0.68, 0],
      [-0.2, 0.45, 0.14, 1],
      [-0.7, 0, 0.14, 1],
      [0.6, 0, 0.45, 2],
    ],
    eyes: [[0.8, 0.2]],
  },
  widow: {
    palette: [0x2a2038, 0xff2b3c, 0x9a86b8],
    eyeColour: 0xff9ad0,
    bloodColour: 0x4a0f36,
    legs: [4, 2.3, 1.5, 0.5],
    circles: [
      [-0.65, 0, 1, 2],
      [-0.65, 0, 0.86, 0],
      [-0.95, 0, 0.27, 1],
      [-0.4, 0, 0.27, 1],
      [0.5, 0, 0.42, 2],
    ],
    eyes: [[0.75, 0.18]],
  },
  crawler: {
    palette: [0x6fb8ae, 0xc4f0e0, 0x8ccabf],
    eyeColour: 0xfff0a0,
    bloodColour: 0x143f52,
    legs: [5, 1.4, 2.5, 0.5],
    spikes: [[-1, 0, -2.2, 0, 0.22, 1]],
    circles: [
      [-0.8, 0, 0.6, 0],
      [-0.3, 0, 0.8, 1],
      [0.05, 0, 0.85, 0],
      [0.55, 0, 0.7, 0],
    ],
    eyes: [[0.9, 0.35]],
  },
  stalker: {
    palette: [0x5f86e0, 0xff8aa0, 0x9ab8ff],
    eyeColour: 0xffffff,
    bloodColour: 0x1c2266,
    legs: [1, 1.6, 0, 0.7],
    tails: [1, 2.6, 0.6, 0],
    spikes: [
      [0.2, 0.4, -1, 1.8, 0.36, 1],
      [0.6, 0, 2.1, 0, 0.5, 2],
    ],
    circles: [[0.2, 0, 0.8, 0]],
    eyes: [[0.8, 0.4]],
  },
  leech: {
    palette: [0x8a8478, 0x2a1c20, 0xb0a898],
    eyeColour: 0xffe9b0,
    bloodColour: 0x5a1038,
    tails: [1, 2.8, 0.62, 0],
    circles: [
      [0.35, 0, 0.72, 0],
      [0.55, 0, 0.45, 1],
    ],
    eyes: [[0.6, 0]],
  },
  scuttler: {
    palette: [0xe8793c, 0xffc890, 0xd08a58],
    eyeColour: 0xffffff,
    bloodColour: 0x6e3212,
    legs: [3, 1.9, 0.9, 0.55],
    spikes: [
      [1, 1.15, 2, 0.6, 0.42, 1],
      [0.2, 0.7, 1, 1.2, 0.25, 2],
    ],
    circles: [
      [-0.1, 0.4, 0.72, 0],
      [-0.15, 0, 0.7, 0],
    ],
    eyes: [[0.7, 0.3]],
  },
  toxic: {
    palette: [0x8a52b8, 0xb6f53c, 0xa87fd0],
    eyeColour: 0xd8ff60,
    bloodColour: 0x46680f,
    legs: [3, 1.5, 1.4, 0.7],
    spikes: [
      [0.3, 0, 1.6, 0, 0.22, 1],
      [0.3, 0.2, 1.35, 0.75, 0.2, 1],
    ],
    circles: [
      [-0.6, 0.5, 0.5, 1],
      [0, 0, 0.8, 0],
      [-0.2, 0, 0.3, 1],
    ],
    eyes: [[0.5, 0.3]],
  },
  broodmother: {
    palette: [0x7d4a52, 0xe8d8b8, 0x9c6a62],
    eyeColour: 0xff3020,
    bloodColour: 0x701420,
    legs: [4, 2.2, 2, 1.6],
    spikes: [
      [0.7, 0.22, 1.2, 0.3, 0.13, 1],
      [1.17, 0.3, 1.42, 0.08, 0.07, 1],
    ],
    circles: [
      [-0.5, 0, 0.9, 0],
      [-1, 0.22, 0.17, 1],
      [-0.72, 0.52, 0.19, 1],
      [-0.3, 0.5, 0.15, 1],
      [-0.6, 0, 0.22, 1],
      [-0.18, 0.15, 0.12, 1],
      [0.35, 0, 0.52, 2],
      [0.68, 0, 0.36, 0],
    ],
    eyes: [
      [0.88, 0.08],
      [0.8, 0.22],
      [0.64, 0.26],
      [0.7, 0.1],
    ],
  },
  matriarch: {
    palette: [0x3d7fa0, 0xe4f0e6, 0x6a5aa8],
    eyeColour: 0x8affee,
    bloodColour: 0x10405a,
    tails: [8, 2.5, 0.26, 0.62],
    spikes: [
      [0.6, 0.55, 1.4, 0.4, 0.12, 1],
      [0.8, 0.25, 1.3, 0.16, 0.09, 1],
      [0, 0.8, -0.35, 1.45, 0.2, 0],
      [-0.55, 0.55, -1.15, 1, 0.2, 0],
    ],
    circles: [
      [0, 0, 1.02, 0],
      [-0.25, 0, 0.62, 2],
      [-0.3, 0, 0.34, 0],
      [0.55, 0, 0.42, 2],
    ],
    eyes: [
      [0.62, 0.2],
      [0.3, 0.62],
      [-0.15, 0.78],
      [-0.62, 0.52],
      [-0.3, 0],
    ],
  },
};
