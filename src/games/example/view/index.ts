/** Draws the example game, and supplies its HUD and its last screen. */

import { html } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { defineGame } from '../../../app/game.ts';
import { dialog, dialogButton } from '../../../app/ui/dialog.ts';
import { colour } from '../../../engine/render/colour.ts';
import type { Frame } from '../../../engine/render/frame.ts';
import { Pen, shapeLayer } from '../../../engine/render/shapes.ts';
import { ARENA_RADIUS, EXAMPLE_RULES, type ExampleWorld, PLAYER_RADIUS, TICKS } from '../rules/index.ts';

const LAYERS = { shapes: shapeLayer('smooth') };
const COLOURS = {
  floor: colour(0x0a0c16),
  clock: colour(0x2d2860),
  player: colour(0xcdb8ff),
  coin: colour(0xffd479),
};
const VIEW_RADIUS = 1.25 * ARENA_RADIUS;

function draw(
  { player, coin, tick, endTick }: ExampleWorld,
  { camera, sprites }: Frame<typeof LAYERS>,
): void {
  camera.lookAt(0, 0, VIEW_RADIUS * Math.max(1, camera.pixelWidth / camera.pixelHeight));
  const pen = new Pen(sprites.shapes, camera);
  // The disc shrinks as the time runs out.
  pen.dot({ x: 0, y: 0 }, (ARENA_RADIUS * (endTick - tick)) / TICKS.start, COLOURS.clock, 'flat', 0.5);
  pen.dot(coin, PLAYER_RADIUS / 2, COLOURS.coin, 'solid');
  pen.dot(player, PLAYER_RADIUS, COLOURS.player, 'solid');
}

function hud({ coins }: ExampleWorld) {
  return html`<p class="panel" style="position: absolute; top: 0; left: 1rem; padding: 0.5rem 1rem">${coins} coins</p>`;
}

function playerUi(world: ExampleWorld, run: RunContext<never>) {
  if (world.phase === 'playing') return hud(world);
  return dialog({
    key: 'game over',
    title: `${world.coins} coins`,
    lead: `Your best before this run: ${run.bests().coins ?? 0}.`,
    body: dialogButton({ className: 'primary-button', content: 'Again', onChoose: () => run.restart() }),
  });
}

export const createExample = () =>
  defineGame({
    rules: EXAMPLE_RULES,
    graphics: { layers: LAYERS, background: COLOURS.floor },
    createView: () => ({ draw, ui: hud, createControls: (run) => ({ ui: (world) => playerUi(world, run) }) }),
  });
