/** Turns a scene's knobs `pilot`, `skill` and `cards` into each tick's command. */

import { IDLE } from '../../../../engine/sim/command.ts';
import { pick } from '../../rules/bot.ts';
import type { CryptCommand } from '../../rules/world.ts';
import { chooseCard } from '../card-policy.ts';
import type { SceneWorld } from '../world.ts';
import { steerLazily } from './lazy.ts';
import { steerWith } from './skills.ts';

/** The command of the scene's pilot. `player` is the command of the person at the controls. */
export function pilotScene(world: SceneWorld, player: CryptCommand = IDLE): CryptCommand {
  const { pilot, screen } = world.scene;
  const piloted = pilot === 'human' ? { ...player, actions: IDLE.actions } : botCommand(world);
  if (player.actions.length === 0) return piloted;
  const actions = player.actions.filter(({ type }) => type !== 'resize' || screen === 'auto');
  return { ...piloted, actions: [...actions, ...piloted.actions] };
}

function botCommand(world: SceneWorld): CryptCommand {
  const { pilot, skill, cards } = world.scene;
  if (world.phase === 'levelUp') return pick(chooseCard(cards, world));
  if (pilot === 'bot') return steerWith(skill, world);
  return pilot === 'human' || pilot === 'still' ? IDLE : steerLazily(pilot, world);
}
