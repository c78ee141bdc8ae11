/** Crypt Shuffle as the lab runs it: the same view over a scene's world, with one more layer for the hash's cells. */

import cellFragment from '../../shaders/lab/cell.frag';
import cellVertex from '../../shaders/lab/cell.vert';
import type { Game } from '../engine/host/game.ts';
import type { Frame } from '../engine/render/frame.ts';
import { CELL_SIZE } from '../engine/sim/spatial-hash.ts';
import { CRYPT_RULES } from '../games/crypt/rules/step.ts';
import type { CryptAction } from '../games/crypt/rules/world.ts';
import { CRYPT_GAME } from '../games/crypt/view/game.ts';
import { CRYPT_LOOK } from '../games/crypt/view/layers.ts';
import { DEFAULT_SCENE } from './scenes/knobs.ts';
import { createScene, type SceneWorld, stepScene } from './scenes/scene.ts';

const LAB_LAYERS = {
  ...CRYPT_LOOK.layers,
  cells: { fields: ['x', 'y', 'load'], constants: { CELL_SIZE }, vertex: cellVertex, fragment: cellFragment },
} as const;

export type LabLayers = typeof LAB_LAYERS;

/** A larger circle is drawn only this far. */
const MAX_CELL_REACH = 64 * CELL_SIZE;

export function labGame(showsCells: () => boolean): Game<SceneWorld, CryptAction, LabLayers> {
  return {
    ...CRYPT_GAME,
    rules: { ...CRYPT_RULES, id: 'lab', create: (seed) => createScene(seed, DEFAULT_SCENE), step: stepScene },
    look: { ...CRYPT_LOOK, layers: LAB_LAYERS },
    createView(first, shell) {
      const view = CRYPT_GAME.createView(first, shell);
      return {
        ...view,
        draw(world, frame) {
          // A pushed enemy did not come straight at the player, so where it was cannot be worked out.
          if (world.knobs.crowding) frame.lagTicks = 0;
          view.draw(world, frame);
          if (showsCells()) packCells(frame, world);
        },
      };
    },
  };
}

/** The cells that the hash covers in this tick, each with the number of enemies in its bucket. */
function packCells({ camera, sprites: { cells } }: Frame<LabLayers>, { enemies }: SceneWorld): void {
  const { hash, circle } = enemies.filing;
  const reach = Math.min(circle.reach, MAX_CELL_REACH);
  const firstCentre = (middle: number) => (Math.floor((middle - reach) / CELL_SIZE) + 0.5) * CELL_SIZE;
  const gapTo = (centre: number, middle: number) => Math.max(0, Math.abs(centre - middle) - CELL_SIZE / 2);
  for (let y = firstCentre(circle.y); gapTo(y, circle.y) <= reach; y += CELL_SIZE) {
    for (let x = firstCentre(circle.x); gapTo(x, circle.x) <= reach; x += CELL_SIZE) {
      if (Math.hypot(gapTo(x, circle.x), gapTo(y, circle.y)) > reach) continue;
      const at = cells.add();
      cells.fields.x[at] = enemies.originX + x - camera.x;
      cells.fields.y[at] = enemies.originY + y - camera.y;
      cells.fields.load[at] = hash.loadAt(x, y);
    }
  }
}
