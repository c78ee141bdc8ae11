/** A canvas, its renderer, and the frame that a view fills with sprites. */

import type { Lap } from '../sim/rules.ts';
import { Frame, type FrameTime, type Graphics } from './frame.ts';
import type { Layers } from './layer.ts';
import { Renderer } from './renderer.ts';
import { Surface } from './surface.ts';

export class Display<L extends Layers> {
  readonly surface: Surface;
  readonly renderer: Renderer;
  readonly frame: Frame<L>;

  constructor(parent: HTMLElement, graphics: Graphics<L>) {
    this.surface = new Surface(parent, graphics.pixels);
    this.renderer = new Renderer(this.surface.canvas, graphics.layers);
    this.frame = new Frame(graphics);
  }

  draw(pack: (frame: Frame<L>) => void, { lagTicks, idleTicks }: FrameTime, lap?: Lap): void {
    const { frame, surface } = this;
    frame.clear();
    frame.lagTicks = lagTicks;
    frame.idleTicks = idleTicks;
    frame.camera.pixelWidth = surface.canvas.width;
    frame.camera.pixelHeight = surface.canvas.height;
    pack(frame);
    lap?.('pack');
    this.renderer.submit(frame, lap);
  }
}
