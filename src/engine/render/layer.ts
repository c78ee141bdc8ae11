/** A layer is one kind of sprite and one draw call. Its fields define its packing and its GLSL struct. */

export interface Layer<Field extends string = string> {
  /** Each field is one float. The vertex shader sees the fields as the members of `Sprite`. */
  readonly fields: readonly Field[];
  /** Numbers that the packing code shares with both shaders, where each becomes a float constant. */
  readonly constants?: Readonly<Record<string, number>>;
  /** GLSL that defines `vec2 placeCorner(Sprite sprite, vec2 corner)`; see shaders/sprite.vert. */
  readonly vertex: string;
  /** GLSL whose `main` writes a premultiplied `pixel`. An alpha of 0 adds light. */
  readonly fragment: string;
  /** The layer is drawn only while the camera's pixels a unit are at least `min` and less than `max`. */
  readonly scales?: { readonly min?: number; readonly max?: number };
  readonly sheet?: Sheet;
}

/** Unchanging sprites that are drawn into the layer's `uImage` texture once for each scale. */
export interface Sheet {
  readonly layer: Layer;
  readonly sprites: readonly Readonly<Record<string, number>>[];
  /** The sheet's size in world units, around the origin. The top edge has a texture coordinate of 1. */
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** An image that is stored line by line, with a byte for each channel of a texel. */
export interface ByteImage {
  readonly width: number;
  readonly height: number;
  /** An image has red and green channels, unless this is true. */
  readonly isRgba?: boolean;
  readonly bytes: Uint8Array | Uint8ClampedArray;
  /** If true, the bytes never change, so the image is uploaded only when it replaces another image. */
  readonly isConstant?: boolean;
}

/** Layers are drawn in the order of their keys. */
export type Layers = Readonly<Record<string, Layer>>;

export const FLOATS_PER_TEXEL = 4;

export function isDrawnAt({ scales = {} }: Layer, pixelsPerUnit: number): boolean {
  const { min = 0, max = Number.POSITIVE_INFINITY } = scales;
  return pixelsPerUnit >= min && pixelsPerUnit < max;
}

export function texelsPerSprite(layer: Layer): number {
  return Math.ceil(layer.fields.length / FLOATS_PER_TEXEL);
}

/** The GLSL that declares `Sprite`, and `readSprite`, which fills a `Sprite` from the data texture. */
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
