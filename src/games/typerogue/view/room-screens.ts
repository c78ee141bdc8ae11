/** The screens between fights: the map, a reward, a shop, an event and a rest. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { type Card, cardPicker } from '../../../app/ui/card-picker.ts';
import { dialogButton } from '../../../app/ui/dialog.ts';
import { REST_SHARE } from '../rules/data.ts';
import { consequencesOf, type Outcome, presentDilemma } from '../rules/dilemmas.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { canBuyPotion, POTION, priceOf, SKIP_GOLD } from '../rules/rooms.ts';
import { SPELLS, UPGRADES } from '../rules/upgrades.ts';
import type { RogueAction, RogueWorld, Room } from '../rules/world.ts';
import { cardFor, effectText, kit, vitals } from './build.ts';
import { icon } from './icons.ts';
import { FLOOR_NAMES, keyButton, percent, screen } from './parts.ts';

interface RoomScreen {
  readonly title: string;
  readonly lead: string;
  readonly body: TemplateResult;
  /** The button that leaves, if there is a way out, and whether it has the focus. */
  readonly exit?: { readonly label: string; readonly isDefault?: boolean };
}

type Choose = (index: number) => void;

const ROOM_TEXT = {
  combat: ['Combat', ''],
  elite: ['Elite', ''],
  boss: ['Boss', ''],
  event: ['Event', 'A choice with a price'],
  shop: ['Shop', 'Gold for upgrades'],
  rest: ['Rest', `Heal ${percent(REST_SHARE)}`],
};
const SOLD: Card = { name: 'Sold', description: '', note: 'gone', icon: icon('lock'), isBarred: true };

const SCREENS: Partial<Record<RogueWorld['phase'], (world: RogueWorld, choose: Choose) => RoomScreen>> = {
  map: (world, choose) => ({
    title: `Floor ${world.floor + 1}: ${FLOOR_NAMES[world.floor]}`,
    lead:
      [world.news, world.depth === 0 ? 'Choose a branch. There is no way back.' : ''].join(' ').trim() ||
      'The way leads on.',
    body: map(world, choose),
  }),
  reward: ({ hero, offer, fight }, choose) => ({
    title: 'Spoils',
    lead: `${fight ? `You take ${ENEMIES[fight.enemy].gold} gold. ` : ''}Choose an upgrade.`,
    body: cardPicker(
      offer.map((id) => (id ? cardFor(hero, id) : SOLD)),
      choose,
    ),
    exit: { label: `Take ${SKIP_GOLD} gold instead` },
  }),
  replace: ({ hero, offer, pending }, choose) => {
    const wanted = offer[pending?.index ?? 0];
    const cards = hero.spells.map(({ id, level }) => ({
      name: SPELLS[id].name,
      description: effectText(hero, id),
      note: `forget level ${level}`,
      icon: icon(id),
    }));
    return {
      title: 'Three spells at most',
      lead: wanted ? `Which one gives way to ${UPGRADES[wanted].name}? ${effectText(hero, wanted, 1)}.` : '',
      body: cardPicker(cards, choose),
      exit: { label: 'Keep them all', isDefault: true },
    };
  },
  shop: (world, choose) => ({
    title: 'The Stationer',
    lead: `“No credit, and no refunds.” You have ${world.hero.gold} gold.`,
    body: cardPicker(wares(world), choose),
    exit: { label: 'Leave' },
  }),
  event: (world, choose) => {
    const { title, story, ways } = presentDilemma(world);
    const buttons = ways.map((way, index) =>
      dialogButton({
        className: 'way',
        digit: index + 1,
        onChoose: () => choose(index),
        content: html`<strong><kbd aria-hidden="true">${index + 1}</kbd> ${way.label}</strong>
          ${consequences(way)} ${way.orElse ? html`<span class="dim">or, at even odds,</span>${consequences(way.orElse)}` : nothing}`,
      }),
    );
    return {
      title,
      lead: story,
      body: html`<div class="emblem magic">${icon('event')}</div><div class="ways">${buttons}</div>`,
    };
  },
  rest: ({ news }) => ({
    title: 'A Quiet Corner',
    lead: news,
    body: html`<div class="emblem gold">${icon('rest')}</div>`,
    exit: { label: 'Move on', isDefault: true },
  }),
};

export function roomScreen(
  world: RogueWorld,
  { act, openMenu }: RunContext<RogueAction>,
): TemplateResult | null {
  const made = SCREENS[world.phase]?.(world, (index) => act({ type: 'choose', index }));
  if (!made) return null;
  const { title, lead, body, exit } = made;
  const content = html`
    ${body} <div class="purse">${vitals(world)} ${kit(world.hero)}</div>
    <footer>
      ${exit ? keyButton('', exit.label, () => act({ type: 'leave' }), exit.isDefault) : nothing}
      ${world.phase === 'replace' ? nothing : keyButton('Esc', 'Menu', openMenu)}
    </footer>
  `;
  // Only a reward opens under hands that were typing.
  return screen(
    `${world.phase} ${world.floor} ${world.depth}`,
    title,
    lead,
    content,
    world.phase !== 'reward',
  );
}

function consequences(outcome: Outcome): TemplateResult[] {
  return consequencesOf(outcome).map(
    ({ text, isGood }) => html`<span class=${isGood ? 'good' : 'danger'}>${text}</span>`,
  );
}

function wares(world: RogueWorld): Card[] {
  const { hero, offer, hasPotion } = world;
  const upgrades = offer.map((id) =>
    id ? { ...cardFor(hero, id), note: `${priceOf(id)} gold`, isBarred: hero.gold < priceOf(id) } : SOLD,
  );
  const potion = {
    name: 'Potion',
    description: `Heals ${POTION.hp} HP`,
    note: `${POTION.price} gold`,
    icon: icon('potion'),
    isBarred: !canBuyPotion(world),
  };
  return [...upgrades, hasPotion ? potion : SOLD];
}

function map({ branches, branch, depth }: RogueWorld, choose: Choose): TemplateResult {
  const node = (room: Room, side: number, place: number) => {
    const [kind, note] = ROOM_TEXT[room.kind];
    const content = html`${icon(room.kind)} <strong>${kind}</strong> <small>${'enemy' in room ? ENEMIES[room.enemy].name : note}</small>`;
    const isOnPath = depth === 0 || side === branch;
    if (isOnPath && place === depth) {
      return dialogButton({ className: `room ${room.kind}`, content, onChoose: () => choose(side) });
    }
    return html`<div class="room ${room.kind}" data-state=${!isOnPath ? 'shut' : place < depth ? 'done' : 'ahead'}>${content}</div>`;
  };
  const columns = branches.map(
    (rooms, side) =>
      html`<div class="branch">${rooms.slice(0, -1).map((room, place) => node(room, side, place))}</div>`,
  );
  const last = branches[branch].length - 1;
  return html`<div class="map">${columns} <div class="lair">${node(branches[branch][last], branch, last)}</div></div>`;
}
