/** The parts of a run that only a live player has: typing, shortcuts, screens and the saving of scores. */

import type { TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { KeyPress } from '../../../engine/input/keyboard.ts';
import { TextChannel } from '../../../engine/input/text-channel.ts';
import { FileError } from '../../../engine/replay/format.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import {
  ACHIEVEMENTS,
  type AchievementId,
  achievementRecord,
  earnedIn,
  hasAchieved,
  isOver,
} from '../rules/achievements.ts';
import { MAX_SPELLS } from '../rules/data.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import { SYMBOLS } from '../rules/pickups.ts';
import { resultOf } from '../rules/score.ts';
import { isWaiting } from '../rules/step.ts';
import type { TyperogueAction, TyperogueWorld } from '../rules/world.ts';
import type { CombatOptions } from './combat.ts';
import type { Lobby } from './lobby.ts';
import { roomScreen } from './room-screens.ts';

export type CombatInput = Pick<CombatOptions, 'textInput' | 'cast'>;

const TYPING_PAUSE_MS = 700;

export class TyperogueControls {
  readonly #run: RunContext<TyperogueAction>;
  readonly #page: PageContext;
  readonly #lobby: Lobby;
  readonly #channel: TextChannel;
  readonly #announced: Set<AchievementId>;
  #storedCount = 0;
  #typedAtMs = Number.NEGATIVE_INFINITY;
  #phase: TyperogueWorld['phase'];

  constructor(world: TyperogueWorld, run: RunContext<TyperogueAction>, page: PageContext, lobby: Lobby) {
    this.#run = run;
    this.#page = page;
    this.#lobby = lobby;
    this.#phase = world.phase;
    this.#announced = new Set(earnedIn(world));
    this.#channel = new TextChannel({
      typed: (character) => (isSlot(character) ? this.#cast(Number(character) - 1) : run.act(character)),
      erased: (all) => run.act({ type: 'erase', all }),
    });
  }

  pressed(world: TyperogueWorld, { event }: KeyPress): boolean {
    const { key, code } = event;
    if (this.#isStillTyping(world, key)) return true;
    if (!isWaiting(world)) {
      // On layouts where digits need Shift, such as AZERTY, the unshifted key casts too.
      const digit = code.replace('Digit', '');
      const casts = isSlot(digit) && key.length === 1 && !SYMBOLS.includes(key);
      if (casts) this.#cast(Number(digit) - 1);
      return casts;
    }
    if (world.phase === 'replace' && key === 'Escape') {
      this.#run.act({ type: 'leave' });
      return true;
    }
    const lobby = this.#lobby;
    if (isOver(world) && lobby.isAtHome) {
      // On the end screen a letter starts a name and is never a shortcut, so the name field takes the focus.
      if (/^\S$/u.test(key)) focusNameField(event);
      return false;
    }
    const shortcuts = [
      ...lobby.globalShortcuts,
      ...(isInLobby(world) ? lobby.shortcuts(world, this.#run) : []),
    ];
    const shortcut = shortcuts.find((candidate) => candidate.key.toLowerCase() === key.toLowerCase());
    shortcut?.action();
    return shortcut !== undefined;
  }

  react(world: TyperogueWorld): void {
    const earned = earnedIn(world);
    if (earned.length > this.#storedCount) this.#run.unlock(earned.map(achievementRecord));
    this.#storedCount = earned.length;
    if (world.phase === this.#phase) return;
    this.#phase = world.phase;
    if (isOver(world))
      this.#lobby.localScores.add(hashOf(TYPEROGUE_RULES, world), resultOf(world), this.#replayText());
    else if (isWaiting(world)) this.#announceAchievements(world);
  }

  combatInput(): CombatInput {
    return { textInput: this.#channel.template('Type the falling words'), cast: (slot) => this.#cast(slot) };
  }

  screen(world: TyperogueWorld): TemplateResult | null {
    return isInLobby(world) ? this.#lobby.template(world, this.#run) : roomScreen(world, this.#run);
  }

  /** Players often keep typing after a fight ends. Letters and spaces are ignored until the typing pauses. */
  #isStillTyping(world: TyperogueWorld, key: string): boolean {
    if (!/^[\p{L} ]$/u.test(key)) return false;
    const nowMs = performance.now();
    const isLateKey = isWaiting(world) && nowMs - this.#typedAtMs < TYPING_PAUSE_MS;
    if (isLateKey || !isWaiting(world)) this.#typedAtMs = nowMs;
    return isLateKey;
  }

  #cast(slot: number): void {
    this.#run.act({ type: 'cast', slot });
  }

  /** Returns null if the run is too long for a replay file. */
  #replayText(): string | null {
    try {
      return this.#run.replayText();
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
  }

  /** Called only between fights, when the player has time to read. */
  #announceAchievements(world: TyperogueWorld): void {
    const records = this.#run.bests();
    const newlyEarned = earnedIn(world).filter((id) => !this.#announced.has(id) && !hasAchieved(records, id));
    for (const id of newlyEarned) this.#announced.add(id);
    if (newlyEarned.length > 0)
      this.#page.messages.say(`Achieved: ${newlyEarned.map((id) => ACHIEVEMENTS[id].name).join(', ')}`);
  }
}

function focusNameField({ target }: KeyboardEvent): void {
  const field = (target as Element).closest('dialog')?.querySelector<HTMLInputElement>('form input');
  field?.focus();
  field?.select();
}

function isSlot(digit: string): boolean {
  return Number(digit) >= 1 && Number(digit) <= MAX_SPELLS;
}

function isInLobby(world: TyperogueWorld): boolean {
  return world.phase === 'title' || isOver(world);
}
