/** Gives the GPU a chosen amount of work in a target of its own, for the profiler's check of its timer. */

import { createProgram } from 'twgl.js';
import busyFragment from '../../../shaders/busy.frag';
import busyVertex from '../../../shaders/busy.vert';
import { bindScratchTarget } from './scratch-target.ts';

/** The target spans several of a tiled renderer's tiles. */
const SIDE_PIXELS = 256;

/** The target stays bound until `dispose`. */
export class BusyWork {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #releaseTarget: () => void;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#program = createProgram(
      gl,
      [busyVertex, busyFragment].map((source) => `#version 300 es\n${source}`),
    );
    this.#releaseTarget = bindScratchTarget(gl, gl.RGBA8, SIDE_PIXELS, SIDE_PIXELS);
    gl.useProgram(this.#program);
  }

  /** Shades the whole target this many times. With 0, it shades a single pixel. */
  draw(layers: number): void {
    const gl = this.#gl;
    const sidePixels = layers > 0 ? SIDE_PIXELS : 1;
    gl.viewport(0, 0, sidePixels, sidePixels);
    gl.drawArraysInstanced(gl.TRIANGLES, 0, 3, Math.max(1, layers));
  }

  dispose(): void {
    this.#releaseTarget();
    this.#gl.deleteProgram(this.#program);
  }
}
