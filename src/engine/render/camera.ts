/**
 * What part of the world a frame shows. A sprite's position is made relative to the camera's centre in f64,
 * before it is packed. The GPU therefore never sees a large coordinate, however far the player has gone.
 */

import { mat4 } from 'gl-matrix';

export class Camera {
  x = 0;
  y = 0;
  halfWidth = 1;
  halfHeight = 1;
  /** The size of the picture in device pixels. */
  pixelWidth = 1;
  pixelHeight = 1;
  /** A zoom below 1 shows more of the world than the game asked for. */
  zoom = 1;
  readonly projection = mat4.create();

  get pixelsPerUnit(): number {
    return this.pixelWidth / (2 * this.halfWidth);
  }

  /** Centres the view on a point. +y is down, and the width is in world units. */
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
