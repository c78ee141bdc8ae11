/** Everything that one picture is made from. A view fills it in; the renderer submits it. */

import { Camera } from './camera.ts';
import { Coverage } from './coverage.ts';
import type { Layers } from './layer.ts';
import type { Silhouette } from './silhouette.ts';
import { SpriteList } from './sprite-list.ts';

/** Red, green and blue from 0 to 1. */
export type Colour = readonly [number, number, number];

export type SpriteLists<L extends Layers> = {
  readonly [Name in keyof L]: SpriteList<L[Name]['fields'][number]>;
};

/** All that a game fixes about its pictures. */
export interface Look<L extends Layers = Layers> {
  readonly layers: L;
  readonly background: Colour;
  /** Of the kinds of sprite that can hide others. */
  readonly silhouettes: readonly Silhouette[];
  /** For a picture of so many pixels on any screen, which is scaled up by a whole number. */
  readonly pixels?: { readonly width: number; readonly height: number };
  /** The picture goes on moving, by `Frame.waitedTicks`, while the world waits for a choice. */
  readonly stirsWhileWaiting?: boolean;
}

export class Frame<L extends Layers = Layers> {
  readonly camera = new Camera();
  /** What is known to be hidden, for the layers that lie under the one that filled it in. */
  readonly coverage: Coverage;
  readonly silhouettes: readonly Silhouette[];
  readonly sprites: SpriteLists<L>;
  background: Colour;
  /** How long the picture has moved while the world stood still. */
  waitedTicks = 0;
  /** How far the picture is behind the world: from 0 (this tick) to 1 (the one before). */
  lagTicks = 0;
  /** Off only to show what culling saves, and that it changes no pixel. */
  cullsHidden = true;
  /** Off only to profile a frame without it. */
  showsSwarm = true;

  constructor({ layers, background, silhouettes }: Look<L>) {
    this.silhouettes = silhouettes;
    this.coverage = new Coverage(this.camera, silhouettes);
    const lists = Object.entries(layers).map(([name, layer]) => [name, new SpriteList(layer)]);
    this.sprites = Object.fromEntries(lists) as SpriteLists<L>;
    this.background = background;
  }

  clear(): void {
    for (const name in this.sprites) this.sprites[name].clear();
  }
}

export function colour(hex: number): Colour {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function mixed(from: Colour, to: Colour, share: number): Colour {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}
