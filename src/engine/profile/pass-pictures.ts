/** Shows what one pass of the last frame drew: the pass alone, its overdraw, and its shader files. */

import overdrawFragment from '../../../shaders/overdraw.frag';
import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';
import { placeOf } from '../render/shader-places.ts';
import { dataUrlOf } from './canvas-copy.ts';
import type { PassPictures } from './frame-record.ts';

/** Leaves the whole frame on the canvas afterwards. */
export function picturesOf(renderer: Renderer, frame: Frame, name: string): PassPictures {
  const pictureWith = (fragment: string | null) => {
    renderer.redraw(frame, [name], { fragment });
    return dataUrlOf(renderer.gl.canvas);
  };

  const { vertex, fragment } = frame.sprites[name].layer;
  const shaders = [vertex, fragment].flatMap((glsl) => placeOf(glsl, 2)?.split(':')[0] ?? []);
  const pictures = { name, alone: pictureWith(null), overdraw: pictureWith(overdrawFragment), shaders };
  renderer.redraw(frame, renderer.drawnPasses);
  return pictures;
}
