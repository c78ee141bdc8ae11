/** Draws frames on a canvas: one upload and one instanced call for each layer. */

import type { Frame } from './frame.ts';
import type { Layers } from './layer.ts';
import { Pass } from './pass.ts';
import { bindQuadBatch } from './quad-batch.ts';

export interface FrameStats {
  drawCalls: number;
  /** Sprites, over all layers. */
  instances: number;
}

export class NoWebGl2Error extends Error {}

/** Shaders smooth their own edges and the picture is opaque, so every extra buffer is off. */
const CONTEXT_OPTIONS: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: false,
  powerPreference: 'high-performance',
};

export class Renderer {
  /** Of the last frame. */
  readonly stats: FrameStats = { drawCalls: 0, instances: 0 };

  readonly #gl: WebGL2RenderingContext;
  readonly #passes: ReadonlyMap<string, Pass>;

  constructor(canvas: HTMLCanvasElement, layers: Layers) {
    const gl = canvas.getContext('webgl2', CONTEXT_OPTIONS);
    if (!gl) throw new NoWebGl2Error();
    this.#gl = gl;
    this.#passes = new Map(Object.entries(layers).map(([name, layer]) => [name, new Pass(gl, name, layer)]));
    bindQuadBatch(gl);
    // Premultiplied alpha lets one blend mode serve both solid shapes and added light.
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** The GPU, or the software that stands in for one. */
  get name(): string {
    const gl = this.#gl;
    // Firefox names it here, and warns about the extension; Chromium says only "WebKit WebGL" here.
    const plain: string = gl.getParameter(gl.RENDERER) ?? 'unknown';
    const info = plain.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
    return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : plain;
  }

  /** Waits until every submitted frame is drawn. Reading a pixel does that, and in Chromium `gl.finish` does not. */
  finish(): void {
    const gl = this.#gl;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  submit({ camera, sprites, background }: Frame): void {
    const gl = this.#gl;
    const { stats } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(...background, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    stats.drawCalls = 0;
    stats.instances = 0;
    for (const [name, pass] of this.#passes) pass.upload(sprites[name]);
    for (const [name, pass] of this.#passes) {
      pass.draw(sprites[name].count, camera);
      stats.drawCalls++;
      stats.instances += sprites[name].count;
    }
  }
}
