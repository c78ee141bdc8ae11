/** The GPU's side of one layer: its program and the texture that its sprites are read from. */

import { createProgramInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import prelude from '../../../shaders/prelude.glsl';
import spriteVertex from '../../../shaders/sprite.vert';
import type { Camera } from './camera.ts';
import { constantsGlsl, FLOATS_PER_TEXEL, type Layer, spriteGlsl } from './layer.ts';
import { drawQuads, QUADS_PER_BATCH } from './quad-batch.ts';
import { type SpriteList, TEXELS_PER_LINE } from './sprite-list.ts';

const HEADER = `#version 300 es
#define QUADS_PER_BATCH ${QUADS_PER_BATCH}
#define TEXELS_PER_LINE ${TEXELS_PER_LINE}
${prelude}
`;

export class Pass {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: ProgramInfo;
  readonly #texture: WebGLTexture;
  #textureLines = 0;

  constructor(gl: WebGL2RenderingContext, name: string, layer: Layer) {
    this.#gl = gl;
    this.#program = link(gl, name, layer);
    this.#texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    // A float texture with the default filters counts as incomplete, and reads as zeros.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  upload({ data, count, floatsPerSprite }: SpriteList): void {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    const listLines = data.length / FLOATS_PER_TEXEL / TEXELS_PER_LINE;
    if (listLines !== this.#textureLines) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, TEXELS_PER_LINE, listLines, 0, gl.RGBA, gl.FLOAT, null);
      this.#textureLines = listLines;
    }
    if (count === 0) return;
    const texels = (count * floatsPerSprite) / FLOATS_PER_TEXEL;
    const width = Math.min(texels, TEXELS_PER_LINE);
    const lines = Math.ceil(texels / TEXELS_PER_LINE);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, lines, gl.RGBA, gl.FLOAT, data);
  }

  draw(count: number, camera: Camera): void {
    this.#gl.useProgram(this.#program.program);
    setUniforms(this.#program, {
      uSprites: this.#texture,
      uSpriteCount: count,
      uProjection: camera.projection,
      uPixelsPerUnit: camera.pixelsPerUnit,
    });
    drawQuads(this.#gl, count);
  }
}

function link(gl: WebGL2RenderingContext, name: string, layer: Layer): ProgramInfo {
  const vertex = [HEADER, constantsGlsl(layer), spriteGlsl(layer), layer.vertex, spriteVertex].join('\n');
  const fragment = [HEADER, constantsGlsl(layer), 'out vec4 pixel;', layer.fragment].join('\n');
  const errors: string[] = [];
  // twgl's types promise a program, but a bad shader gives null.
  const program: ProgramInfo | null = createProgramInfo(gl, [vertex, fragment], (error: string) => {
    errors.push(error);
  });
  if (!program) throw new Error(`The shaders of layer "${name}" did not link:\n${errors.join('\n')}`);
  return program;
}
