/**
 * The geometry that every layer shares. An instance is a batch of quads rather than one quad,
 * because software renderers pay for each instance: one quad apiece was ten times slower on SwiftShader.
 */

import { createBufferFromTypedArray } from 'twgl.js';

export const QUADS_PER_BATCH = 1024;

/**
 * A clipped triangle is a quad's bottom edge and an apex far above, cut off at the quad's top by the far plane.
 * SwiftShader fills what is left as one shape, where it pays for each of two triangles and twice for the pixels on their
 * diagonal. That was a sixth of what blobs cost in the pile scene. llvmpipe is slower with it, and a GPU may be.
 */
export type QuadMesh = 'twoTriangles' | 'clippedTriangle';

/**
 * How many heights of the quad the apex lies above its bottom. A quad under so many pixels wide narrows by less than half
 * a pixel on each side, and so loses no pixel's centre. The apex is not below, because SwiftShader interpolates from the
 * lowest corner, and a far one costs precision.
 */
const APEX_HEIGHTS = 1024;

/** An x and y, which run from -1 to 1 across the quad, and a depth. The far plane is at 1. */
const CORNERS = [
  [-1, -1, 0],
  [1, -1, 0],
  [-1, 1, 0],
  [1, 1, 0],
  [0, 1 - 2 * APEX_HEIGHTS, APEX_HEIGHTS],
];
const INDICES = { twoTriangles: [0, 1, 2, 2, 1, 3], clippedTriangle: [2, 4, 3] };
/** The index buffer holds a batch of each. */
const FIRST_INDEX = { twoTriangles: 0, clippedTriangle: QUADS_PER_BATCH * INDICES.twoTriangles.length };
/** `aCorner` in shaders/sprite.vert: one of CORNERS, then its quad's place in the batch. */
const CORNER_ATTRIBUTE = { location: 0, size: 4 };

/** Creates the geometry and leaves it bound, for the life of the context. */
export function bindQuadBatch(gl: WebGL2RenderingContext): void {
  const quads = [...Array(QUADS_PER_BATCH).keys()];
  const corners = quads.flatMap((quad) => CORNERS.flatMap((corner) => [...corner, quad]));
  const indices = [INDICES.twoTriangles, INDICES.clippedTriangle].flatMap((mesh) =>
    quads.flatMap((quad) => mesh.map((corner) => quad * CORNERS.length + corner)),
  );

  gl.bindVertexArray(gl.createVertexArray());
  createBufferFromTypedArray(gl, new Uint16Array(indices), gl.ELEMENT_ARRAY_BUFFER);
  createBufferFromTypedArray(gl, new Float32Array(corners), gl.ARRAY_BUFFER);
  gl.enableVertexAttribArray(CORNER_ATTRIBUTE.location);
  gl.vertexAttribPointer(CORNER_ATTRIBUTE.location, CORNER_ATTRIBUTE.size, gl.FLOAT, false, 0, 0);
}

/** One call for any number of quads. The vertex shader drops the last batch's spare ones. */
export function drawQuads(gl: WebGL2RenderingContext, count: number, mesh: QuadMesh): void {
  const indexCount = Math.min(count, QUADS_PER_BATCH) * INDICES[mesh].length;
  const firstByte = FIRST_INDEX[mesh] * Uint16Array.BYTES_PER_ELEMENT;
  const batches = Math.ceil(count / QUADS_PER_BATCH);
  gl.drawElementsInstanced(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, firstByte, batches);
}
