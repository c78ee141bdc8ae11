/**
 * The geometry that every layer shares. One instance is a batch of quads, because each instance has a fixed
 * cost. With one quad in each instance, SwiftShader draws up to ten times slower.
 */

import { createBufferFromTypedArray } from 'twgl.js';

export const QUADS_PER_BATCH = 1024;

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const TWO_TRIANGLES = [0, 1, 2, 2, 1, 3];
/** `aCorner` in shaders/sprite.vert: a corner's x and y, and the number of its quad within the batch. */
const CORNER_ATTRIBUTE = { location: 0, size: 3 };

/** Creates the geometry and leaves it bound for the life of the context. */
export function bindQuadBatch(gl: WebGL2RenderingContext): void {
  const quads = [...Array(QUADS_PER_BATCH).keys()];
  const corners = quads.flatMap((quad) => CORNERS.flatMap((corner) => [...corner, quad]));
  const indices = quads.flatMap((quad) => TWO_TRIANGLES.map((corner) => quad * CORNERS.length + corner));

  gl.bindVertexArray(gl.createVertexArray());
  createBufferFromTypedArray(gl, new Uint16Array(indices), gl.ELEMENT_ARRAY_BUFFER);
  createBufferFromTypedArray(gl, new Float32Array(corners), gl.ARRAY_BUFFER);
  gl.enableVertexAttribArray(CORNER_ATTRIBUTE.location);
  gl.vertexAttribPointer(CORNER_ATTRIBUTE.location, CORNER_ATTRIBUTE.size, gl.FLOAT, false, 0, 0);
}

/** Draws any number of quads in one call. The vertex shader discards the spare quads of the last batch. */
export function drawQuads(gl: WebGL2RenderingContext, count: number): void {
  const indexCount = Math.min(count, QUADS_PER_BATCH) * TWO_TRIANGLES.length;
  const batches = Math.ceil(count / QUADS_PER_BATCH);
  gl.drawElementsInstanced(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, 0, batches);
}
