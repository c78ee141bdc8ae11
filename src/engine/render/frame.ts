/** Everything that one picture is made from. A view fills the frame, and the renderer submits it. */

import { Camera } from './camera.ts';
import type { Colour } from './colour.ts';
import type { Layers } from './layer.ts';
import { SpriteList } from './sprite-list.ts';

export type SpriteLists<L extends Layers> = {
  readonly [Name in keyof L]: SpriteList<L[Name]['fields'][number]>;
};

/** The drawing set-up that all of a game's frames share. */
export interface Graphics<L extends Layers = Layers> {
  readonly layers: L;
  readonly background: Colour;
  /** A fixed resolution, which is scaled up to the screen by a whole number. */
  readonly pixels?: { readonly width: number; readonly height: number };
  /** If true, `Frame.idleTicks` keeps the picture moving while the world waits for a choice. */
  readonly animatesWhileWaiting?: boolean;
}

export type FrameTime = Pick<Frame, 'lagTicks' | 'idleTicks'>;

export class Frame<L extends Layers = Layers> {
  readonly camera = new Camera();
  readonly sprites: SpriteLists<L>;
  background: Colour;
  /** How long the picture has been animated while the world waited. */
  idleTicks = 0;
  /** How far the picture is behind the world: from 0 (this tick) to 1 (the previous tick). */
  lagTicks = 0;

  constructor({ layers, background }: Graphics<L>) {
    const lists = Object.entries(layers).map(([name, layer]) => [name, new SpriteList(layer)]);
    this.sprites = Object.fromEntries(lists) as SpriteLists<L>;
    this.background = background;
  }

  clear(): void {
    for (const name in this.sprites) this.sprites[name].clear();
  }
}
