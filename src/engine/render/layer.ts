/** A layer is one kind of sprite and one draw call. Its list of fields drives packing and GLSL alike. */

export interface Layer<Field extends string = string> {
  /** One float each. The vertex shader sees them as the members of `Sprite`. */
  readonly fields: readonly Field[];
  /** Numbers that both shaders share with the code that packs the layer. Each becomes a float constant. */
  readonly constants?: Readonly<Record<string, number>>;
  /** GLSL that defines `vec2 placeCorner(Sprite sprite, vec2 corner)`; see shaders/sprite.vert. */
  readonly vertex: string;
  /** GLSL whose `main` writes a premultiplied `pixel`. An alpha of 0 adds light. */
  readonly fragment: string;
  /** It is drawn without blending, so its shader must write the background at its edges. */
  readonly isOpaque?: boolean;
  /** The layer is drawn only from `min` pixels a unit up to, and not at, `max`. */
  readonly scales?: { readonly min?: number; readonly max?: number };
  readonly sheet?: Sheet;
}

/** Sprites that never change, drawn into a texture once for each scale. The layer that owns it reads it as `uImage`. */
export interface Sheet {
  readonly layer: Layer;
  readonly sprites: readonly Readonly<Record<string, number>>[];
  /** In world units, around the origin. In the texture, +y is down and its top is at a coordinate of 1. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Its sprites are never drawn larger or smaller than they are in it, so it can do without a filter. */
  readonly isNeverScaled?: boolean;
}

/** Two bytes a texel, line by line. */
export interface ByteImage {
  readonly width: number;
  readonly height: number;
  readonly bytes: Uint8ClampedArray;
  /** Its bytes never change, so it is uploaded only when it replaces another. */
  readonly isConstant?: boolean;
}

/** Drawn in the order of their keys. */
export type Layers = Readonly<Record<string, Layer>>;

export const FLOATS_PER_TEXEL = 4;

export function isDrawnAt({ scales = {} }: Layer, pixelsPerUnit: number): boolean {
  const { min = 0, max = Number.POSITIVE_INFINITY } = scales;
  return pixelsPerUnit >= min && pixelsPerUnit < max;
}

export function texelsPerSprite(layer: Layer): number {
  return Math.ceil(layer.fields.length / FLOATS_PER_TEXEL);
}

/** Declares `Sprite`, and `readSprite` to fill one from the data texture. */
export function spriteGlsl(layer: Layer): string {
  const texels = texelsPerSprite(layer);
  const fetches = Array.from(
    { length: texels },
    (_, texel) => `vec4 texel${texel} = readTexel(index * ${texels} + ${texel});`,
  );
  const members = layer.fields.map(
    (_, field) => `texel${Math.floor(field / FLOATS_PER_TEXEL)}[${field % FLOATS_PER_TEXEL}]`,
  );
  return `
    struct Sprite { float ${layer.fields.join(', ')}; };
    vec4 readTexel(int texel);
    Sprite readSprite(int index) {
      ${fetches.join('\n')}
      return Sprite(${members.join(', ')});
    }`;
}

export function constantsGlsl({ constants = {} }: Layer): string {
  return Object.entries(constants)
    .map(([name, value]) => `const float ${name} = float(${value});`)
    .join('\n');
}
