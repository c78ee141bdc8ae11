/** Bit as the host sees it. */

import { html, nothing } from 'lit-html';
import type { Game, Shell, View } from '../../../engine/host/game.ts';
import { TwinStick } from '../../../engine/host/twin-stick.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { along } from '../../../engine/sim/angles.ts';
import type { Point } from '../../../engine/sim/vector.ts';
import { PICTURE } from '../rules/data.ts';
import { BIT_RULES, isWaiting } from '../rules/step.ts';
import type { BitAction, BitWorld } from '../rules/world.ts';
import { hud } from './hud.ts';
import { BIT_LOOK, type BitLayers } from './layers.ts';
import { Picture } from './picture.ts';
import { mutationList, screenFor } from './screens.ts';
import { musicFor, SOUNDS } from './sounds.ts';
import './theme.css';
import './hud.css';
import './screens.css';

/** In pixels: the offset of the mouse that makes a full deflection. Only its direction counts, so it is short. */
const AIM_REACH = 16;

export function openBit({ stage }: Page): Game<BitWorld, BitAction, BitLayers> {
  const hands = new TwinStick(stage);
  return {
    rules: BIT_RULES,
    look: BIT_LOOK,
    language: 'en',
    controls: ['up', 'left', 'down', 'right', 'dash', 'pause'],
    bedOf: musicFor,
    sampleSound: SOUNDS.kill,
    describeBuild: mutationList,
    createView: (world, shell) => createView(world, shell, hands),
  };
}

function inPicture({ x, y }: Point): Point {
  return { x: (x + 0.5) * PICTURE.width, y: (y + 0.5) * PICTURE.height };
}

function createView(
  first: BitWorld,
  shell: Shell<BitAction>,
  hands: TwinStick,
): View<BitWorld, BitAction, BitLayers> {
  const picture = new Picture(first.seed, shell.comfort);
  const isLive = shell.runNumber !== null;
  let lastPhase = first.phase;
  return {
    control(world, { moveX, moveY, actions }) {
      const { bit } = world;
      const dashes = hands.takePresses().some((press) => press !== 'select') && !isWaiting(world);
      const toOffset = (pointer: Point) => along(inPicture(pointer), bit, -1);
      // A hit-stop ignores the aim, so a click made in one is left for the step after it.
      const aim = world.stopTicks > 0 ? { aimX: 0, aimY: 0 } : hands.aim(toOffset, AIM_REACH);
      return { moveX, moveY, ...aim, actions: dashes ? [...actions, { type: 'dash' }] : actions };
    },
    pressed(world, { control }) {
      const dashes = control === 'dash' && !isWaiting(world);
      if (dashes) shell.act({ type: 'dash' });
      return dashes;
    },
    react(world) {
      const { phase, events } = world;
      picture.react(world);
      if (phase !== lastPhase && (phase === 'mutation' || phase === 'victory')) shell.play(SOUNDS[phase]);
      if (phase !== lastPhase && phase === 'bossIntro') shell.play(SOUNDS.roar);
      lastPhase = phase;
      events.forEach((kind) => {
        shell.play(SOUNDS[kind]);
      });
    },
    draw: (world, frame) =>
      picture.draw(world, frame, isLive && hands.pointer ? inPicture(hands.pointer) : null),
    ui: (world) => html`
      <div class="bit">
        <div class="picture-frame">${world.phase === 'title' || world.phase === 'opening' ? nothing : hud(world, shell.bindings())}</div>
        ${isLive && shell.recap ? screenFor(world, shell, shell.recap) : nothing}
      </div>
    `,
    census: ({ bit, enemies, shots, spit, sector, mutations }) => ({
      player: { x: bit.x, y: bit.y, hp: bit.hp },
      counts: {
        enemies: enemies.count,
        shots: shots.count,
        enemyShots: spit.count,
        sector,
        mutations: mutations.length,
        ...picture.census,
      },
    }),
  };
}
