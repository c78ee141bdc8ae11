/** Draws frames on a canvas: one upload and one instanced call for each layer. */

import type { Lap } from '../sim/rules.ts';
import type { Frame } from './frame.ts';
import type { Layers } from './layer.ts';
import { Pass } from './pass.ts';
import { bindQuadBatch } from './quad-batch.ts';

export interface FrameStats {
  drawCalls: number;
  /** Sprites, over all layers. */
  instances: number;
  uploadedBytes: number;
}

/** Told when each pass begins and ends, and when a frame's passes are over. */
export interface PassTimer {
  begin(pass: string): void;
  end(): void;
  endFrame(): void;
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
  readonly stats: FrameStats = { drawCalls: 0, instances: 0, uploadedBytes: 0 };
  /** For profiling: layers that are left out, and a map of how often each pixel is drawn. */
  skippedLayers: ReadonlySet<string> = new Set();
  showsOverdraw = false;
  timer: PassTimer | null = null;

  readonly gl: WebGL2RenderingContext;
  readonly #layers: Layers;
  #passes: readonly Pass[] = [];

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
    return this.#passes.reduce((sum, pass) => sum + pass.textureBytes, 0);
  }

  /** The GPU, or the software that stands in for one. */
  get name(): string {
    const gl = this.gl;
    // Firefox names it here, and warns about the extension; Chromium says only "WebKit WebGL" here.
    const plain: string = gl.getParameter(gl.RENDERER) ?? 'unknown';
    const info = plain.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
    return info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : plain;
  }

  /** Waits until every submitted frame is drawn. Reading a pixel does that, and in Chromium `gl.finish` does not. */
  finish(): void {
    const gl = this.gl;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  submit({ camera, sprites, background }: Frame, lap?: Lap): void {
    const { gl, stats, timer, showsOverdraw } = this;
    if (gl.isContextLost()) return;
    const passes = this.#passes.filter(({ name }) => !this.skippedLayers.has(name));
    stats.uploadedBytes = passes.reduce((sum, pass) => sum + pass.upload(sprites[pass.name]), 0);
    lap?.('upload');

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    if (showsOverdraw) gl.clearColor(0, 0, 0, 1);
    else gl.clearColor(...background, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    stats.drawCalls = 0;
    stats.instances = 0;
    for (const pass of passes) {
      const { count } = sprites[pass.name];
      timer?.begin(pass.name);
      pass.draw(count, camera, showsOverdraw);
      timer?.end();
      stats.drawCalls++;
      stats.instances += count;
    }
    timer?.endFrame();
    lap?.('submit');
  }

  #setUp(): void {
    const { gl } = this;
    this.#passes = Object.entries(this.#layers).map(([name, layer]) => new Pass(gl, name, layer));
    bindQuadBatch(gl);
    // Premultiplied alpha lets one blend mode serve both solid shapes and added light.
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }
}

/** Whether a renderer's name is that of a program standing in for a GPU. */
export function isSoftware(name: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}
