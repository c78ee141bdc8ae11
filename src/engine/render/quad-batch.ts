/**
 * The geometry that every layer shares. An instance is a batch of quads rather than one quad,
 * because software renderers pay for each instance: one quad apiece was ten times slower on SwiftShader.
 */

import { createBufferFromTypedArray } from 'twgl.js';

export const QUADS_PER_BATCH = 1024;

const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];
const CORNERS_PER_QUAD = 4;
const QUAD_INDICES = [0, 1, 2, 2, 1, 3];
/** `aCorner` in shaders/sprite.vert: a corner's x and y, then its quad's place in the batch. */
const CORNER_ATTRIBUTE = { location: 0, size: 3 };

/** Creates the geometry and leaves it bound, for the life of the context. */
export function bindQuadBatch(gl: WebGL2RenderingContext): void {
  const corners = new Float32Array(QUADS_PER_BATCH * CORNERS_PER_QUAD * CORNER_ATTRIBUTE.size);
  const indices = new Uint16Array(QUADS_PER_BATCH * QUAD_INDICES.length);
  for (let quad = 0; quad < QUADS_PER_BATCH; quad++) {
    const first = quad * CORNERS_PER_QUAD;
    for (let corner = 0; corner < CORNERS_PER_QUAD; corner++) {
      const vertex = [CORNERS[corner * 2], CORNERS[corner * 2 + 1], quad];
      corners.set(vertex, (first + corner) * CORNER_ATTRIBUTE.size);
    }
    indices.set(
      QUAD_INDICES.map((corner) => first + corner),
      quad * QUAD_INDICES.length,
    );
  }

  gl.bindVertexArray(gl.createVertexArray());
  createBufferFromTypedArray(gl, indices, gl.ELEMENT_ARRAY_BUFFER);
  createBufferFromTypedArray(gl, corners, gl.ARRAY_BUFFER);
  gl.enableVertexAttribArray(CORNER_ATTRIBUTE.location);
  gl.vertexAttribPointer(CORNER_ATTRIBUTE.location, CORNER_ATTRIBUTE.size, gl.FLOAT, false, 0, 0);
}

/** One call for any number of quads. The vertex shader drops the last batch's spare ones. */
export function drawQuads(gl: WebGL2RenderingContext, count: number): void {
  const indexCount = Math.min(count, QUADS_PER_BATCH) * QUAD_INDICES.length;
  const batches = Math.ceil(count / QUADS_PER_BATCH);
  gl.drawElementsInstanced(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, 0, batches);
}
