/** What a run has while a person plays it: their typing and shortcuts, the screens between fights, and their scores. */

import type { TemplateResult } from 'lit-html';
import type { PageContext, RunContext } from '../../../app/context.ts';
import type { KeyPress } from '../../../engine/input/keyboard.ts';
import { TextChannel } from '../../../engine/input/text-channel.ts';
import { FileError } from '../../../engine/replay/format.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import { ACHIEVEMENTS, type AchievementId, earnedIn, hasAchieved, isOver } from '../rules/achievements.ts';
import { MAX_SPELLS } from '../rules/data.ts';
import { TYPEROGUE_RULES } from '../rules/index.ts';
import { SYMBOLS } from '../rules/pickups.ts';
import { resultOf } from '../rules/score.ts';
import { isWaiting } from '../rules/step.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import type { Moment } from './combat.ts';
import type { Lobby } from './lobby.ts';
import { roomScreen } from './room-screens.ts';

/** What a fight takes from the player. */
export type Typing = Pick<Moment, 'channel' | 'cast'>;

const TYPING_PAUSE_MS = 700;

export class RogueControls {
  readonly #run: RunContext<RogueAction>;
  readonly #page: PageContext;
  readonly #lobby: Lobby;
  readonly #channel: TextChannel;
  readonly #announced: Set<AchievementId>;
  #typedAtMs = Number.NEGATIVE_INFINITY;
  #phase: RogueWorld['phase'];

  constructor(world: RogueWorld, run: RunContext<RogueAction>, page: PageContext, lobby: Lobby) {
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

  pressed(world: RogueWorld, { event: { key, code } }: KeyPress): boolean {
    if (this.#isStillTyping(world, key)) return true;
    if (!isWaiting(world)) {
      // Where digits need Shift, the bare key casts too.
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
    const shortcuts = [...lobby.switches, ...(isInLobby(world) ? lobby.shortcuts(world, this.#run) : [])];
    const shortcut = shortcuts.find(([name]) => name.toLowerCase() === key.toLowerCase());
    shortcut?.[2]();
    return shortcut !== undefined;
  }

  react(world: RogueWorld): void {
    if (world.phase === this.#phase) return;
    this.#phase = world.phase;
    if (isOver(world))
      this.#lobby.scorebook.add(hashOf(TYPEROGUE_RULES, world), resultOf(world), this.#replayText());
    else if (isWaiting(world)) this.#announceAchievements(world);
  }

  typing(): Typing {
    return { channel: this.#channel.template('Type the falling words'), cast: (slot) => this.#cast(slot) };
  }

  /** For a world that waits for a choice. */
  screen(world: RogueWorld): TemplateResult | null {
    return isInLobby(world) ? this.#lobby.template(world, this.#run) : roomScreen(world, this.#run);
  }

  /** Fingers run on after a fight. Until they have paused, no letter is a shortcut and no space confirms. */
  #isStillTyping(world: RogueWorld, key: string): boolean {
    if (!/^[\p{L} ]$/u.test(key)) return false;
    const nowMs = performance.now();
    const runsOn = isWaiting(world) && nowMs - this.#typedAtMs < TYPING_PAUSE_MS;
    if (runsOn || !isWaiting(world)) this.#typedAtMs = nowMs;
    return runsOn;
  }

  #cast(slot: number): void {
    this.#run.act({ type: 'cast', slot });
  }

  /** Null for a run too long for any replay. */
  #replayText(): string | null {
    try {
      return this.#run.replayText();
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
  }

  /** Between rooms, where there is time to read. */
  #announceAchievements(world: RogueWorld): void {
    const records = this.#run.bests();
    const fresh = earnedIn(world).filter((id) => !this.#announced.has(id) && !hasAchieved(records, id));
    for (const id of fresh) this.#announced.add(id);
    if (fresh.length > 0)
      this.#page.messages.say(`Achieved: ${fresh.map((id) => ACHIEVEMENTS[id].name).join(', ')}`);
  }
}

function isSlot(digit: string): boolean {
  return Number(digit) >= 1 && Number(digit) <= MAX_SPELLS;
}

function isInLobby(world: RogueWorld): boolean {
  return world.phase === 'title' || isOver(world);
}
