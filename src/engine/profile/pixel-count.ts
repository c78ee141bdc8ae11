/** Counts how often a pass's fragment shader runs, by adding 1 for each run into a float target. WebGL has no query for it. */

import countFragment from '../../../shaders/count.frag';
import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';

const CHANNELS = 4;

/**
 * For the last frame, in the order of `names`. Beyond `maxPixels` it counts on a smaller target and scales the
 * count. Null where floats cannot be blended, as on iOS.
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

  const target = gl.createRenderbuffer();
  const framebuffer = gl.createFramebuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.R32F, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);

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

  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteRenderbuffer(target);
  return counts;
}
