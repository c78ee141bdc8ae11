/** Crypt Shuffle as the host sees it. */

import { html, nothing } from 'lit-html';
import type { Controls, Game, Shell, View } from '../../../engine/host/game.ts';
import { CRYPT_RULES } from '../rules/step.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptAction, CryptCommand, CryptWorld } from '../rules/world.ts';
import { buildStats } from './build.ts';
import { gameOverDialog, levelUpDialog } from './dialogs.ts';
import { hud } from './hud.ts';
import { CRYPT_LOOK, type CryptLayers } from './layers.ts';
import { Picture } from './picture.ts';
import { AMBIENCE, SOUNDS } from './sounds.ts';

export const CRYPT_GAME: Game<CryptWorld, CryptAction, CryptLayers> = {
  rules: CRYPT_RULES,
  look: CRYPT_LOOK,
  controls: ['up', 'left', 'down', 'right', 'pause'],
  bedOf: () => AMBIENCE,
  sampleSound: SOUNDS.pickup,
  describeBuild: buildStats,
  createView,
};

function createView(
  { seed }: CryptWorld,
  shell: Shell<CryptAction>,
): View<CryptWorld, CryptAction, CryptLayers> {
  const picture = new Picture(seed, shell.comfort);
  return {
    control,
    react(world) {
      picture.react(world);
      playSounds(world, shell);
    },
    draw: (world, frame) => picture.draw(world, frame),
    ui: (world) => html`${hud(world, shell)}${shell.runNumber === null ? nothing : openDialog(world, shell)}`,
    census: ({ player, enemies, shots, essences }) => ({
      player: { x: player.x, y: player.y, hp: player.hp },
      counts: {
        enemies: enemies.count,
        shots: shots.count,
        essences: essences.count,
        particles: picture.commotion.particles.count,
      },
    }),
  };
}

function openDialog(world: CryptWorld, shell: Shell<CryptAction>) {
  if (world.phase === 'playing') return nothing;
  return world.phase === 'levelUp' ? levelUpDialog(world, shell) : gameOverDialog(world, shell);
}

function playSounds({ phase, events, shots, tick }: CryptWorld, { play }: Shell<CryptAction>): void {
  // First, so that a fight cannot use up the voices that it needs.
  if (phase !== 'playing') play(SOUNDS[phase]);
  events.forEach((kind) => {
    play(SOUNDS[kind]);
  });
  if (shots.columns.firedTick[shots.length - 1] === tick) play(SOUNDS.shot);
}

function control({ view, phase }: CryptWorld, controls: Controls<CryptAction>): CryptCommand {
  const { moveX, moveY, actions, screenWidth: width, screenHeight: height } = controls;
  const isKnown = viewExtent(width, height).halfWidth === view.halfWidth;
  if (isKnown || phase === 'gameOver') return { moveX, moveY, actions };
  return { moveX, moveY, actions: [{ type: 'resize', width, height }, ...actions] };
}
