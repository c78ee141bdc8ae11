/**
 * Counts how often a pass's fragment shader runs. WebGL has no query for this, so each fragment adds 1 to a
 * float render target.
 */

import countFragment from '../../../shaders/count.frag';
import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import { bindScratchTarget } from '../render/scratch-target.ts';

const CHANNELS = 4;

/**
 * Returns the counts for the last frame, in the order of `names`. A canvas larger than `maxPixels` is counted
 * on a smaller target, and the count is scaled up. Returns null where floats cannot be blended, as on iOS.
 */
export function countPixels(
  renderer: Renderer,
  frame: Frame,
  names: readonly string[],
  maxPixels: number,
): number[] | null {
  const { gl } = renderer;
  if (!gl.getExtension('EXT_color_buffer_float') || !gl.getExtension('EXT_float_blend')) return null;
  const canvasPixels = gl.drawingBufferWidth * gl.drawingBufferHeight;
  const scale = Math.min(1, Math.sqrt(maxPixels / canvasPixels));
  const width = Math.ceil(gl.drawingBufferWidth * scale);
  const height = Math.ceil(gl.drawingBufferHeight * scale);

  const releaseTarget = bindScratchTarget(gl, gl.R32F, width, height);

  // RGBA is the one format in which every browser reads floats back.
  const texels = new Float32Array(width * height * CHANNELS);
  const counts = names.map((name) => {
    if (frame.sprites[name].count === 0) return 0;
    renderer.redraw(frame, [name], { fragment: countFragment, width, height });
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, texels);
    let count = 0;
    for (let at = 0; at < texels.length; at += CHANNELS) count += texels[at];
    return Math.round((count * canvasPixels) / (width * height));
  });

  releaseTarget();
  return counts;
}
