/** Crypt Shuffle as the lab runs it, with one more layer that shows the cells of the spatial hash. */

import cellFragment from '../../../shaders/lab/cell.frag';
import cellVertex from '../../../shaders/lab/cell.vert';
import overdrawFragment from '../../../shaders/overdraw.frag';
import { defineGame, type Game } from '../../app/game.ts';
import { DEFAULT_SETTINGS, effectSettingsOf } from '../../app/settings.ts';
import { DEFAULT_BINDINGS } from '../../engine/input/bindings.ts';
import type { Display } from '../../engine/render/display.ts';
import type { Frame } from '../../engine/render/frame.ts';
import type { Layers } from '../../engine/render/layer.ts';
import { CELL_SIZE } from '../../engine/sim/spatial-hash.ts';
import type { CryptAction } from '../../games/crypt/rules/world.ts';
import { SCENE_RULES } from '../../games/crypt/scenes/index.ts';
import type { SceneWorld } from '../../games/crypt/scenes/world.ts';
import { hud } from '../../games/crypt/view/hud.ts';
import { CRYPT_GRAPHICS } from '../../games/crypt/view/layers.ts';
import { drawingOptionsOf } from '../../games/crypt/view/picture.ts';
import { ScenePicture } from '../../games/crypt/view/scene-picture.ts';
import { inspectionOf, type ViewContext } from '../../games/crypt/view/view.ts';
import type { Settings } from './settings.ts';

const LAB_LAYERS = {
  ...CRYPT_GRAPHICS.layers,
  cells: { fields: ['x', 'y', 'load'], constants: { CELL_SIZE }, vertex: cellVertex, fragment: cellFragment },
} as const;

export type LabLayers = typeof LAB_LAYERS;

/** Cells are drawn only within this distance, even if the hash covers more. */
const MAX_CELL_REACH = 64 * CELL_SIZE;

/** The lab is silent, and its keys and effects are the default ones. */
export const LAB_PAGE: ViewContext = {
  effectSettings: () => effectSettingsOf(DEFAULT_SETTINGS),
  bindings: () => DEFAULT_BINDINGS,
  play() {},
};

/** The knobs that apply to the display of any game. */
export type DrawingSettings = Pick<Settings, 'hide' | 'overdraw' | 'pixelRatio'>;

export function drawingSettingsOf({ hide, cells, overdraw, pixelRatio }: Settings): DrawingSettings {
  return { hide: cells ? hide : [...hide, 'cells'], overdraw, pixelRatio };
}

export function applyDrawingSettings<L extends Layers>(
  { renderer, surface }: Display<L>,
  { hide, overdraw, pixelRatio }: DrawingSettings,
): void {
  renderer.skippedLayers = new Set(hide);
  renderer.fragmentOverride = overdraw ? overdrawFragment : null;
  surface.setPixelRatio((displayRatio) => (pixelRatio === 'auto' ? displayRatio : pixelRatio));
}

export function createLabGame(
  settings: () => Settings,
  page = LAB_PAGE,
): Game<SceneWorld, CryptAction, LabLayers> {
  return defineGame<SceneWorld, CryptAction, LabLayers>({
    rules: SCENE_RULES,
    graphics: { ...CRYPT_GRAPHICS, layers: LAB_LAYERS },
    createView(first, label) {
      const view = new ScenePicture(first, page.effectSettings);
      return {
        react: (world) => view.react(world),
        ui: (world) => hud(world, label(), page.bindings()),
        inspect: (world) => inspectionOf(world, view.picture),
        draw(world, frame) {
          const { zoom, cells } = settings();
          view.draw(world, frame, zoom, drawingOptionsOf(settings()));
          if (cells) packCells(frame, world);
        },
      };
    },
  });
}

/** The cells that the hash covers in this tick, each with the number of enemies in its bucket. */
function packCells({ camera, sprites: { cells } }: Frame<LabLayers>, { enemies }: SceneWorld): void {
  enemies.index.buildAnyway();
  const { hash, circle } = enemies.index;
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
