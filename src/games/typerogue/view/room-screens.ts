/** The screens between fights: the map, a reward, a shop, an event and a rest. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { RunContext } from '../../../app/context.ts';
import { type Card, cardPicker } from '../../../app/ui/card-picker.ts';
import { dialogButton } from '../../../app/ui/dialog.ts';
import { REST_HEAL_SHARE } from '../rules/data.ts';
import { ENEMIES } from '../rules/enemies.ts';
import { currentEventRoom, describeOutcome, type Outcome } from '../rules/event-rooms.ts';
import { canBuyPotion, POTION, priceOf, SKIP_GOLD } from '../rules/rooms.ts';
import { SPELLS, UPGRADES } from '../rules/upgrades.ts';
import type { Hero, Room, TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import { FLOOR_NAMES, formatPercent, keyButton, screen } from './components.ts';
import { newsOf, outcomeFor, potionText } from './healing-text.ts';
import { cardFor, effectText, upgradeList, vitals } from './hero-summary.ts';
import { icon } from './icons.ts';

interface RoomScreen {
  readonly title: string;
  readonly lead: string;
  readonly body: TemplateResult;
  readonly exit?: { readonly label: string; readonly isDefault?: boolean };
}

type Choose = (index: number) => void;

const ROOM_TEXT = {
  combat: ['Combat', ''],
  elite: ['Elite', ''],
  boss: ['Boss', ''],
  event: ['Event', 'A choice with a price'],
  shop: ['Shop', 'Gold for upgrades'],
  rest: ['Rest', `Heal up to ${formatPercent(REST_HEAL_SHARE)}`],
};
const SOLD: Card = { name: 'Sold', description: '', note: 'gone', icon: icon('lock'), isDisabled: true };

const SCREENS: Partial<
  Record<TyperogueWorld['phase'], (world: TyperogueWorld, choose: Choose) => RoomScreen>
> = {
  map: (world, choose) => ({
    title: `Floor ${world.floor + 1}: ${FLOOR_NAMES[world.floor]}`,
    lead: mapLead(world),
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
      note: `level ${level}, lost for good`,
      icon: icon(id),
    }));
    return {
      title: 'Three spells at most',
      lead: wanted
        ? `Which spell gives way to ${UPGRADES[wanted].name}? ${effectText(hero, wanted, 1)}.`
        : '',
      body: cardPicker(cards, choose),
      exit: { label: 'Keep them all', isDefault: true },
    };
  },
  shop: (world, choose) => ({
    title: 'The Stationer',
    lead: `“No credit, and no refunds.” You have ${world.hero.gold} gold.`,
    body: cardPicker(shopCards(world), choose),
    exit: { label: 'Leave' },
  }),
  event: (world, choose) => {
    const { title, story, choices } = currentEventRoom(world);
    const buttons = choices.map((choice, index) =>
      dialogButton({
        className: 'event-choice',
        digit: index + 1,
        isChoice: true,
        onChoose: () => choose(index),
        content: html`<strong><kbd aria-hidden="true">${index + 1}</kbd> ${choice.label}</strong>
          ${outcomeLabels(world.hero, choice)} ${choice.alternative ? html`<span class="dim">or, at even odds,</span>${outcomeLabels(world.hero, choice.alternative)}` : nothing}`,
      }),
    );
    return {
      title,
      lead: story,
      body: html`<div class="room-icon magic">${icon('event')}</div><div class="event-choices">${buttons}</div>`,
    };
  },
  rest: ({ news }) => ({
    title: 'A Quiet Corner',
    lead: news,
    body: html`<div class="room-icon gold">${icon('rest')}</div>`,
    exit: { label: 'Move on', isDefault: true },
  }),
};

export function roomScreen(
  world: TyperogueWorld,
  { act, openMenu }: RunContext<TyperogueAction>,
): TemplateResult | null {
  const parts = SCREENS[world.phase]?.(world, (index) => act({ type: 'choose', index }));
  if (!parts) return null;
  const { title, lead, body, exit } = parts;
  const content = html`
    ${body} <div class="hero-status">${vitals(world)} ${upgradeList(world.hero)}</div>
    <footer>
      ${exit ? keyButton('', exit.label, () => act({ type: 'leave' }), exit.isDefault) : nothing}
      ${world.phase === 'replace' ? nothing : keyButton('Esc', 'Menu', openMenu)}
    </footer>
  `;
  // Only the reward screen can open while the player is still typing, so only that screen delays input.
  return screen(
    `${world.phase} ${world.floor} ${world.depth}`,
    title,
    lead,
    content,
    world.phase !== 'reward',
  );
}

function outcomeLabels(hero: Hero, outcome: Outcome): TemplateResult[] {
  return describeOutcome(outcomeFor(hero, outcome)).map(
    ({ text, isGood }) => html`<span class=${isGood ? 'good' : 'danger'}>${text}</span>`,
  );
}

function shopCards(world: TyperogueWorld): Card[] {
  const { hero, offer, hasPotion } = world;
  const upgrades = offer.map((id) =>
    id ? { ...cardFor(hero, id), note: `${priceOf(id)} gold`, isDisabled: hero.gold < priceOf(id) } : SOLD,
  );
  const potion = {
    name: 'Potion',
    description: potionText(hero),
    note: `${POTION.price} gold`,
    icon: icon('potion'),
    isDisabled: !canBuyPotion(world),
  };
  return [...upgrades, hasPotion ? potion : SOLD];
}

function mapLead(world: TyperogueWorld): string {
  const hint = world.depth === 0 ? 'Choose a branch. There is no way back.' : '';
  return `${newsOf(world)} ${hint}`.trim() || 'The way leads on.';
}

function map({ branches, branch, depth }: TyperogueWorld, choose: Choose): TemplateResult {
  const roomNode = (room: Room, branchIndex: number, roomIndex: number) => {
    const [kind, note] = ROOM_TEXT[room.kind];
    const content = html`${icon(room.kind)} <strong>${kind}</strong> <small>${'enemy' in room ? ENEMIES[room.enemy].name : note}</small>`;
    const isOnPath = depth === 0 || branchIndex === branch;
    if (isOnPath && roomIndex === depth) {
      // Only the first room commits the player to a branch.
      const isChoice = depth === 0;
      return dialogButton({
        className: `room ${room.kind}`,
        content,
        isChoice,
        onChoose: () => choose(branchIndex),
      });
    }
    const progress = roomIndex < depth ? 'done' : 'ahead';
    return html`<div class="room ${room.kind}" data-state=${isOnPath ? progress : 'locked'}>${content}</div>`;
  };
  const columns = branches.map(
    (rooms, branchIndex) =>
      html`<div class="branch">${rooms.slice(0, -1).map((room, roomIndex) => roomNode(room, branchIndex, roomIndex))}</div>`,
  );
  const last = branches[branch].length - 1;
  return html`<div class="map">${columns} <div class="boss-row">${roomNode(branches[branch][last], branch, last)}</div></div>`;
}
