/** Draws frames on a canvas: one upload and one instanced call for each layer. */

import type { Lap } from '../sim/rules.ts';
import type { Frame } from './frame.ts';
import { isDrawnAt, type Layers } from './layer.ts';
import { Pass } from './pass.ts';
import { bindQuadBatch } from './quad-batch.ts';

export interface FrameStats {
  drawCalls: number;
  instances: number;
  uploadedBytes: number;
}

export interface PassObserver {
  beginPass(name: string, sprites: number, uploadBytes: number): void;
  endPass(): void;
}

export interface RedrawOptions {
  /** A fragment shader that draws every layer. The default is `Renderer.fragmentOverride`. */
  readonly fragment?: string | null;
  /** The size of the bound framebuffer, if the framebuffer is not the canvas. */
  readonly width?: number;
  readonly height?: number;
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

/** Waits for every submitted frame by reading a pixel, because Chromium's `gl.finish` does not wait. */
export function finishDrawing(gl: WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

export class Renderer {
  readonly stats: FrameStats = { drawCalls: 0, instances: 0, uploadedBytes: 0 };
  /** For profiling: the names of layers that are not drawn. */
  skippedLayers: ReadonlySet<string> = new Set();
  /** For profiling: a fragment shader that draws every layer, on a black background. */
  fragmentOverride: string | null = null;
  observer: PassObserver | null = null;

  readonly gl: WebGL2RenderingContext;
  readonly #layers: Layers;
  #passes: Readonly<Record<string, Pass>> = {};
  #pixelsPerUnit = 1;

  constructor(canvas: HTMLCanvasElement, layers: Layers) {
    const gl = canvas.getContext('webgl2', CONTEXT_OPTIONS);
    if (!gl) throw new NoWebGl2Error();
    this.gl = gl;
    this.#layers = layers;
    this.#setUp();
    // Without preventDefault the browser never gives a lost context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.#setUp());
  }

  get textureBytes(): number {
    return Object.values(this.#passes).reduce((sum, pass) => sum + pass.textureBytes, 0);
  }

  /** The names of the layers that are drawn at the last frame's scale, in drawing order. */
  get drawnPasses(): string[] {
    return Object.keys(this.#layers).filter(
      (name) => !this.skippedLayers.has(name) && isDrawnAt(this.#layers[name], this.#pixelsPerUnit),
    );
  }

  /** The name of the GPU, or of the software that stands in for a GPU. The name is only for reports. */
  get name(): string {
    const gl = this.gl;
    // Chromium and WebKit say "WebKit WebGL" here. Firefox gives a rough name that ends in "or similar".
    const plain: string = gl.getParameter(gl.RENDERER) ?? 'unknown';
    const info = /^WebKit|similar$/.test(plain) ? gl.getExtension('WEBGL_debug_renderer_info') : null;
    return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : plain;
  }

  finish(): void {
    finishDrawing(this.gl);
  }

  submit(frame: Frame, lap?: Lap): void {
    this.#pixelsPerUnit = frame.camera.pixelsPerUnit;
    const { gl, stats, observer, drawnPasses, fragmentOverride } = this;
    if (gl.isContextLost()) return;
    const uploadBytes = drawnPasses.map((name) =>
      this.#passes[name].upload(frame.sprites[name], frame.camera),
    );
    lap?.('upload');

    this.#begin(frame, { fragment: fragmentOverride });
    Object.assign(stats, { drawCalls: drawnPasses.length, instances: 0, uploadedBytes: 0 });
    for (const [index, name] of drawnPasses.entries()) {
      const { count } = frame.sprites[name];
      observer?.beginPass(name, count, uploadBytes[index]);
      this.#passes[name].draw(count, frame.camera, fragmentOverride);
      observer?.endPass();
      stats.instances += count;
      stats.uploadedBytes += uploadBytes[index];
    }
    lap?.('submit');
  }

  /** For profiling: clears the target and draws some passes of the last frame. `stats` does not change. */
  redraw(frame: Frame, passes: readonly string[], options: RedrawOptions = {}): void {
    const { fragment = this.fragmentOverride } = options;
    if (this.gl.isContextLost()) return;
    this.#begin(frame, { ...options, fragment });
    for (const name of passes) this.#passes[name].draw(frame.sprites[name].count, frame.camera, fragment);
  }

  #begin({ background }: Frame, { fragment, width, height }: RedrawOptions): void {
    const { gl } = this;
    gl.viewport(0, 0, width ?? gl.drawingBufferWidth, height ?? gl.drawingBufferHeight);
    if (fragment) gl.clearColor(0, 0, 0, 1);
    else gl.clearColor(...background, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #setUp(): void {
    const { gl } = this;
    gl.enable(gl.BLEND);
    // Colours are premultiplied by alpha, so one blend mode serves both solid shapes and added light.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    const passes = Object.entries(this.#layers).map(([name, layer]) => [name, new Pass(gl, name, layer)]);
    this.#passes = Object.fromEntries(passes);
    bindQuadBatch(gl);
  }
}
