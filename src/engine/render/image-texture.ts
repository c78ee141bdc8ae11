/** The texture that a layer reads as `uImage`. It holds either bytes from the CPU or a painted sheet. */

import type { ByteImage } from './layer.ts';

export class ImageTexture {
  readonly texture: WebGLTexture;
  bytes = 0;

  readonly #gl: WebGL2RenderingContext;
  #uploaded: ByteImage | null = null;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** Returns how many bytes it sent. */
  upload(image: ByteImage): number {
    const { width, height, bytes, isConstant, isRgba } = image;
    const last = this.#uploaded;
    if (isConstant && image === last) return 0;
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 2);
    const [storage, format] = isRgba ? [gl.RGBA8, gl.RGBA] : [gl.RG8, gl.RG];
    if (width !== last?.width || height !== last.height || isRgba !== last.isRgba)
      gl.texImage2D(gl.TEXTURE_2D, 0, storage, width, height, 0, format, gl.UNSIGNED_BYTE, null);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, format, gl.UNSIGNED_BYTE, bytes);
    this.#uploaded = image;
    this.bytes = bytes.length;
    return this.bytes;
  }

  /** Clears this texture and makes it the target of `draw`. Afterward the canvas is the target again. */
  paint(width: number, height: number, draw: () => void): void {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    gl.viewport(0, 0, width, height);
    draw();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.deleteFramebuffer(framebuffer);
    this.bytes = width * height * 4;
  }
}
