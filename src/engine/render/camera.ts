/**
 * What part of the world a frame shows. Sprites are packed relative to the camera's centre in f64,
 * so the GPU never sees a large coordinate and the picture is the same at any distance from the start.
 */

import { mat4 } from 'gl-matrix';

export class Camera {
  x = 0;
  y = 0;
  halfWidth = 1;
  halfHeight = 1;
  /** In device pixels. */
  pixelWidth = 1;
  pixelHeight = 1;
  /** Below 1 shows more than the game asked for. */
  zoom = 1;
  /** Set by a view whose zoom changes over many frames. Sheets are then painted at a coarser, quicker resolution. */
  isZooming = false;
  readonly projection = mat4.create();

  get pixelsPerUnit(): number {
    return this.pixelWidth / (2 * this.halfWidth);
  }

  /** Centres on a point, with so many world units to either side of it. +y is down. */
  lookAt(x: number, y: number, halfWidthAtZoom1: number): void {
    const scale = halfWidthAtZoom1 / this.zoom / this.pixelWidth;
    this.x = x;
    this.y = y;
    this.halfWidth = this.pixelWidth * scale;
    this.halfHeight = this.pixelHeight * scale;
    const { halfWidth, halfHeight } = this;
    mat4.orthoNO(this.projection, -halfWidth, halfWidth, halfHeight, -halfHeight, -1, 1);
  }

  /** Whether anything within `reach` of a camera-relative point can be on screen. */
  sees(x: number, y: number, reach: number): boolean {
    return Math.abs(x) < this.halfWidth + reach && Math.abs(y) < this.halfHeight + reach;
  }
}
