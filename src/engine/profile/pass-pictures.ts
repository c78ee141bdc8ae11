/** Shows what one pass of the last frame drew: the pass alone, its overdraw, and its shader files. */

import overdrawFragment from '../../../shaders/overdraw.frag';
import type { Frame } from '../render/frame.ts';
import type { Renderer } from '../render/renderer.ts';

export interface PassPictures {
  readonly name: string;
  /** Both pictures are data URLs. */
  readonly alone: string;
  readonly overdraw: string;
  /** The shaders' paths in the repository. */
  readonly shaders: readonly string[];
}

const LONGER_SIDE_PIXELS = 800;
const JPEG_QUALITY = 0.85;
/** Matches the comment with the file's path, which the build puts at the top of each shader. */
const FILE_COMMENT = /^\/\/ (\S+)/;

/** Leaves the whole frame on the canvas afterwards. */
export function picturesOf(renderer: Renderer, frame: Frame, name: string): PassPictures {
  const source = renderer.gl.canvas;
  const scale = Math.min(1, LONGER_SIDE_PIXELS / Math.max(source.width, source.height));
  const copy = document.createElement('canvas');
  copy.width = Math.ceil(source.width * scale);
  copy.height = Math.ceil(source.height * scale);
  const context = copy.getContext('2d', { willReadFrequently: true });
  const pictureWith = (fragment: string | null) => {
    renderer.redraw(frame, [name], { fragment });
    context?.drawImage(source, 0, 0, copy.width, copy.height);
    return copy.toDataURL('image/jpeg', JPEG_QUALITY);
  };

  const { vertex, fragment } = frame.sprites[name].layer;
  const shaders = [vertex, fragment].flatMap((glsl) => FILE_COMMENT.exec(glsl)?.[1] ?? []);
  const pictures = { name, alone: pictureWith(null), overdraw: pictureWith(overdrawFragment), shaders };
  renderer.redraw(frame, renderer.drawnPasses);
  return pictures;
}
