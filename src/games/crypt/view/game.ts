/** Crypt Shuffle as the host sees it. */

import { html, nothing } from 'lit-html';
import type { Controls, Game, Shell, View } from '../../../engine/host/game.ts';
import { CRYPT_RULES } from '../rules/step.ts';
import { viewExtent } from '../rules/view-extent.ts';
import type { CryptAction, CryptCommand, CryptWorld } from '../rules/world.ts';
import { gameOverDialog, levelUpDialog } from './dialogs.ts';
import { hud } from './hud.ts';
import { CRYPT_LOOK, type CryptLayers } from './layers.ts';
import { Picture } from './picture.ts';

export const CRYPT_GAME: Game<CryptWorld, CryptAction, CryptLayers> = {
  id: 'crypt',
  rules: CRYPT_RULES,
  look: CRYPT_LOOK,
  createView,
};

function createView(
  { seed }: CryptWorld,
  shell: Shell<CryptAction>,
): View<CryptWorld, CryptAction, CryptLayers> {
  const picture = new Picture(seed);
  return {
    control,
    react: (world) => picture.react(world),
    draw: (world, frame) => picture.draw(world, frame),
    ui: (world) => html`
      ${hud(world, shell.runNumber)}
      ${world.phase === 'levelUp' ? levelUpDialog(world, shell) : nothing}
      ${world.phase === 'gameOver' ? gameOverDialog(world, shell) : nothing}
    `,
    census: ({ player, enemies, shots, essences }) => ({
      player: { x: player.x, y: player.y, hp: player.hp },
      counts: {
        enemies: enemies.count,
        shots: shots.count,
        essences: essences.count,
        particles: picture.particles.count,
      },
    }),
  };
}

function control({ view, phase }: CryptWorld, controls: Controls<CryptAction>): CryptCommand {
  const { moveX, moveY, actions, screenWidth: width, screenHeight: height } = controls;
  const isKnown = viewExtent(width, height).halfWidth === view.halfWidth;
  if (isKnown || phase === 'gameOver') return { moveX, moveY, actions };
  return { moveX, moveY, actions: [{ type: 'resize', width, height }, ...actions] };
}
