/** One run of Typerogue as a player meets it. */

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Census, Controls, KeyPress, Shell, View } from '../../../engine/host/game.ts';
import type { Page } from '../../../engine/host/visit.ts';
import { type Command, IDLE } from '../../../engine/sim/command.ts';
import { FileError } from '../../../engine/sim/format.ts';
import { hashOf } from '../../../engine/sim/rules.ts';
import { TextChannel } from '../../../engine/ui/text-channel.ts';
import { ACHIEVEMENTS, type AchievementId, earnedIn, hasAchieved, isOver } from '../rules/achievements.ts';
import { MAX_SPELLS } from '../rules/data.ts';
import { SYMBOLS } from '../rules/pickups.ts';
import { resultOf, scoreOf } from '../rules/score.ts';
import { isWaiting, ROGUE_RULES } from '../rules/step.ts';
import type { RogueAction, RogueWorld } from '../rules/world.ts';
import { Callouts } from './callouts.ts';
import { combat } from './combat.ts';
import type { RogueFrame, RogueLayers } from './layers.ts';
import type { Lobby } from './lobby.ts';
import { PALETTES } from './palette.ts';
import { Picture } from './picture.ts';
import { roomScreen } from './room-screens.ts';
import { SOUNDS } from './sounds.ts';

/** A word's letters climb in pitch, and so do a combo's words, up to this many steps. */
const CLIMB = { centsPerStep: 100, steps: 12 };
const TYPING_PAUSE_MS = 700;

export class RogueView implements View<RogueWorld, RogueAction, RogueLayers> {
  readonly #shell: Shell<RogueAction>;
  readonly #page: Page;
  readonly #lobby: Lobby;
  readonly #picture: Picture;
  readonly #callouts = new Callouts();
  readonly #channel: TextChannel;
  readonly #announced: Set<AchievementId>;
  #lagTicks = 0;
  #typedAtMs = Number.NEGATIVE_INFINITY;
  #phase: RogueWorld['phase'];

  constructor(world: RogueWorld, shell: Shell<RogueAction>, page: Page, lobby: Lobby) {
    this.#shell = shell;
    this.#page = page;
    this.#lobby = lobby;
    this.#phase = world.phase;
    this.#picture = new Picture(world.seed, shell.comfort);
    this.#announced = new Set(earnedIn(world));
    this.#channel = new TextChannel({
      typed: (character) => (isSlot(character) ? this.#cast(Number(character) - 1) : shell.act(character)),
      erased: (all) => shell.act({ type: 'erase', all }),
    });
  }

  control(_: RogueWorld, { actions }: Controls<RogueAction>): Command<RogueAction> {
    return { ...IDLE, actions };
  }

  pressed(world: RogueWorld, { key, code }: KeyPress): boolean {
    if (this.#isStillTyping(world, key)) return true;
    if (!isWaiting(world)) {
      // Where digits need Shift, the bare key casts too.
      const digit = code.replace('Digit', '');
      const casts = isSlot(digit) && key.length === 1 && !SYMBOLS.includes(key);
      if (casts) this.#cast(Number(digit) - 1);
      return casts;
    }
    if (world.phase === 'replace' && key === 'Escape') {
      this.#shell.act({ type: 'leave' });
      return true;
    }
    const lobby = this.#lobby;
    const shortcuts = [...lobby.switches, ...(isInLobby(world) ? lobby.shortcuts(world, this.#shell) : [])];
    const shortcut = shortcuts.find(([name]) => name.toLowerCase() === key.toLowerCase());
    shortcut?.[2]();
    return shortcut !== undefined;
  }

  react(world: RogueWorld): void {
    const { play, comfort, runNumber } = this.#shell;
    this.#picture.react(world);
    this.#callouts.react(world, comfort().flashes);
    world.events.forEach((kind, _lane, _depth, amount) => {
      const sound = SOUNDS[kind];
      const climbs = kind === 'letter' || kind === 'word' || kind === 'block';
      if (sound) play(sound, climbs ? Math.min(amount, CLIMB.steps) * CLIMB.centsPerStep : 0);
    });
    const { phase } = world;
    if (phase === this.#phase) return;
    this.#phase = phase;
    const sound = phase === 'victory' || phase === 'gameOver' ? SOUNDS[phase] : SOUNDS.choice;
    if (sound && phase !== 'aftermath') play(sound);
    // Nothing may lie over a fight.
    if (phase === 'combat') this.#page.messages.say('');
    if (runNumber === null || !isWaiting(world)) return;
    if (isOver(world))
      this.#lobby.scorebook.add(hashOf(ROGUE_RULES, world), resultOf(world), this.#replayText());
    else this.#announceAchievements(world);
  }

  draw(world: RogueWorld, frame: RogueFrame): void {
    this.#lagTicks = frame.lagTicks;
    this.#picture.draw(world, frame, PALETTES[this.#lobby.options.value.theme]);
  }

  ui(world: RogueWorld): TemplateResult {
    return html`<div class="rogue" data-theme=${this.#lobby.options.value.theme}>${this.#screen(world) ?? nothing}</div>`;
  }

  census(world: RogueWorld): Census {
    const { hero, fight, floor } = world;
    return {
      player: { x: 0, y: 0, hp: hero.hp },
      counts: {
        words: fight?.words.length ?? 0,
        enemyHp: fight?.hp ?? 0,
        floor: floor + 1,
        score: scoreOf(world),
        particles: this.#picture.commotion.particles.count,
      },
    };
  }

  #screen(world: RogueWorld): TemplateResult | null {
    const { recap, runNumber, act } = this.#shell;
    const isLive = runNumber !== null && recap !== null;
    if (world.fight && (!isWaiting(world) || !isLive)) {
      return combat(world, world.fight, {
        lagTicks: this.#lagTicks,
        callouts: this.#callouts,
        channel: isLive ? this.#channel.template('Type the falling words') : null,
        cast: (slot) => isLive && this.#cast(slot),
      });
    }
    if (!isLive) return null;
    return isInLobby(world)
      ? this.#lobby.template(world, this.#shell, recap)
      : roomScreen(world, { act, openMenu: recap.openMenu });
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
    this.#shell.act({ type: 'cast', slot });
  }

  /** Null for a run too long for any replay. */
  #replayText(): string | null {
    try {
      return this.#shell.recap?.replayText() ?? null;
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
  }

  /** Between rooms, where there is time to read. */
  #announceAchievements(world: RogueWorld): void {
    const records = this.#shell.recap?.bests ?? {};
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
