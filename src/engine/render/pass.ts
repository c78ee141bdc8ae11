/** The GPU's side of one layer: its programs, the texture that its sprites are read from, and its image. */

import { createProgramInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import prelude from '../../../shaders/prelude.glsl';
import spriteVertex from '../../../shaders/sprite.vert';
import type { Camera } from './camera.ts';
import { ImageTexture } from './image-texture.ts';
import { constantsGlsl, FLOATS_PER_TEXEL, type Layer, spriteGlsl } from './layer.ts';
import { drawQuads, QUADS_PER_BATCH } from './quad-batch.ts';
import { placeOf } from './shader-places.ts';
import { SheetPainter } from './sheet-painter.ts';
import { type SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

const HEADER = `#version 300 es
#define QUADS_PER_BATCH ${QUADS_PER_BATCH}
#define TEXELS_PER_LINE ${TEXELS_PER_LINE}
${prelude}
//layer:1
`;
const BYTES_PER_TEXEL = FLOATS_PER_TEXEL * Float32Array.BYTES_PER_ELEMENT;
/** Checking that a texture fitted in memory waits for the GPU, so textures under 4 MB are not checked. */
const LINES_WORTH_CHECKING = 128;

export class Pass {
  readonly #name: string;
  readonly #gl: WebGL2RenderingContext;
  readonly #layer: Layer;
  /** The linked programs, by the source of their fragment shaders. A profiler may add more. */
  readonly #programs = new Map<string, ProgramInfo>();
  readonly #texture: WebGLTexture;
  #textureLines = 0;
  #image: ImageTexture | null = null;
  readonly #sheetPainter: SheetPainter | null;

  constructor(gl: WebGL2RenderingContext, name: string, layer: Layer) {
    this.#name = name;
    this.#gl = gl;
    this.#layer = layer;
    this.#link(layer.fragment);
    const { sheet } = layer;
    this.#sheetPainter = sheet
      ? new SheetPainter(sheet, new Pass(gl, `sheet of ${name}`, sheet.layer))
      : null;
    this.#texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    // A float texture with the default filters counts as incomplete, and reads as zeros.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  get textureBytes(): number {
    return this.#textureLines * TEXELS_PER_LINE * BYTES_PER_TEXEL + (this.#image?.bytes ?? 0);
  }

  /** Returns how many bytes it sent. Throws a RangeError if the GPU has no room for the sprites. */
  upload({ data, count, floatsPerSprite, image }: SpriteList, camera: Camera): number {
    const gl = this.#gl;
    const imageBytes = image ? this.#imageTexture().upload(image) : 0;
    this.#sheetPainter?.paintFor(camera, this.#imageTexture());
    const texels = (count * floatsPerSprite) / FLOATS_PER_TEXEL;
    const width = Math.min(texels, TEXELS_PER_LINE);
    const lines = Math.ceil(texels / TEXELS_PER_LINE);
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    if (lines > this.#textureLines || this.#textureLines === 0) this.#grow(lines, count);
    if (count > 0) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, lines, gl.RGBA, gl.FLOAT, data);
    return width * lines * BYTES_PER_TEXEL + imageBytes;
  }

  /** `replacement` is a fragment shader to use instead of the layer's own. */
  draw(count: number, camera: Camera, replacement: string | null): void {
    const fragment = replacement ?? this.#layer.fragment;
    const program = this.#programs.get(fragment) ?? this.#link(fragment);
    const gl = this.#gl;
    gl.useProgram(program.program);
    setUniforms(program, {
      uSprites: this.#texture,
      uImage: this.#image?.texture ?? null,
      uSpriteCount: count,
      uProjection: camera.projection,
      uPixelsPerUnit: camera.pixelsPerUnit,
    });
    drawQuads(gl, count);
  }

  #imageTexture(): ImageTexture {
    this.#image ??= new ImageTexture(this.#gl);
    return this.#image;
  }

  #grow(neededLines: number, sprites: number): void {
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    const maxLines: number = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (neededLines > maxLines) {
      throw new RangeError(
        `${sprites} ${this.#name} need a texture ${neededLines} high, and this GPU allows ${maxLines}.`,
      );
    }
    const lines = Math.min(maxLines, 2 ** Math.ceil(Math.log2(Math.max(1, neededLines))));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_PER_LINE, lines, 0, gl.RGBA, gl.FLOAT, null);
    const hasFailed = lines >= LINES_WORTH_CHECKING && gl.getError() === gl.OUT_OF_MEMORY;
    this.#textureLines = hasFailed ? 0 : lines;
    if (hasFailed) throw new RangeError(`The GPU has no memory for ${sprites} ${this.#name}.`);
  }

  #link(fragment: string): ProgramInfo {
    const layer = this.#layer;
    const opening = HEADER + constantsGlsl(layer);
    const sources = [
      [opening, spriteGlsl(layer), layer.vertex, spriteVertex].join('\n'),
      [opening, 'out vec4 pixel;', fragment].join('\n'),
    ];
    const errors: string[] = [];
    // twgl's types promise a program, but a bad shader gives null.
    const info: ProgramInfo | null = createProgramInfo(this.#gl, sources, (error: string) => {
      // twgl puts the whole source before the driver's log. The log gives each place as "0:line".
      const [, stage, log = error] = /Error compiling (\w+): (.*)/s.exec(error) ?? [];
      const source = sources[Number(stage !== 'VERTEX_SHADER')];
      errors.push(log.replace(/\b0:(\d+)/g, (place, line) => placeOf(source, Number(line)) ?? place));
    });
    if (!info) throw new Error(`The shaders of layer "${this.#name}" did not link:\n${errors.join('\n')}`);
    this.#programs.set(fragment, info);
    return info;
  }
}
