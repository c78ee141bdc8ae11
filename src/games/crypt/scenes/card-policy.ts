/** How a scene's bot picks a card: `best`, `random`, or an order of preference such as `strike,skin`. */

import * as v from 'valibot';
import { either, listOf, oneOf, type Parameter } from '../../../app/parameters.ts';
import { createRandom, nextBelow } from '../../../engine/math/random.ts';
import { bestCard } from '../rules/bot.ts';
import { UPGRADE_IDS, type UpgradeId } from '../rules/data.ts';
import type { CryptWorld } from '../rules/world.ts';

export const NAMED_POLICIES = ['best', 'random'] as const;

const ORDER: Parameter<readonly UpgradeId[]> = {
  schema: v.pipe(
    listOf(oneOf(UPGRADE_IDS)).schema,
    v.check((ids) => ids.length > 0 && new Set(ids).size === ids.length),
  ),
  allowed: `an order of preference with commas, of ${UPGRADE_IDS.join(', ')}`,
  write: String,
};

export type CardPolicy = (typeof NAMED_POLICIES)[number] | readonly UpgradeId[];

export const CARD_POLICY: Parameter<CardPolicy> = either(oneOf(NAMED_POLICIES), ORDER);

/** If no card from the order of preference is offered, the bot takes the card that it rates highest. */
export function chooseCard(policy: CardPolicy, world: CryptWorld): number {
  const { seed, level, offer } = world;
  if (policy === 'random') return nextBelow(createRandom(seed, `pick ${level}`), offer.length);
  const places = policy === 'best' ? [] : policy.map((id) => offer.indexOf(id));
  return places.find((place) => place >= 0) ?? bestCard(world);
}
