/** Handles the keys and gamepad buttons that pause, go back and move through menus. */

import { createNanoEvents, type Emitter } from 'nanoevents';
import type { Devices } from '../engine/input/devices.ts';
import type { KeyPress } from '../engine/input/keyboard.ts';
import { isForField, isForTextBox } from '../engine/input/keys.ts';
import { frontMenu, moveFocus, moveFocusToward } from './ui/focus.ts';
import { admitNavigation, clickByGamepad } from './ui/press-guard.ts';

/** `escape` is separate from `pause` because Escape pauses a run but closes a replay. */
export type Shortcut = 'pause' | 'escape' | 'back';

export interface ShortcutEvents {
  /** A key press or its auto-repeat. A listener claims the key by calling `preventDefault`. */
  key(press: KeyPress): void;
  shortcut(shortcut: Shortcut): void;
}

export function watchShortcuts(devices: Devices, menuKey: string | undefined): Emitter<ShortcutEvents> {
  const events = createNanoEvents<ShortcutEvents>();
  devices.events.on('key', (press) => {
    const { event } = press;
    if (!isTypedInDialog(event)) events.emit('key', press);
    const shortcut = event.defaultPrevented ? null : shortcutOf(press, menuKey);
    if (!shortcut) return;
    if (!event.repeat) events.emit('shortcut', shortcut);
    // Otherwise Escape would also close the dialog that it has just opened.
    if (!isForField(event)) event.preventDefault();
  });
  devices.events.on('padButton', (button) => {
    if (button === 'start') events.emit('shortcut', 'pause');
    else if (button === 'b') events.emit('shortcut', 'back');
    else if (button === 'a') pressFocused();
  });
  devices.events.on('padDirection', (x, y) => {
    const menu = frontMenu();
    if (menu && admitNavigation(menu, performance.now())) moveFocusToward(menu, x, y);
  });
  return events;
}

function isTypedInDialog(event: KeyboardEvent): boolean {
  return (
    isForTextBox(event) && event.code !== 'Escape' && (event.target as Element).closest('dialog') !== null
  );
}

function shortcutOf({ event, control }: KeyPress, menuKey: string | undefined): Shortcut | null {
  // Escape always goes back, whatever the key bindings are.
  if (event.code === 'Escape') return 'escape';
  const isPauseKey = control ? control === 'pause' : event.code === menuKey;
  const isForMenu = /^(Arrow|Space)/.test(event.code) && document.querySelector('dialog[open]') !== null;
  return isPauseKey && !isForMenu && !isForTextBox(event) ? 'pause' : null;
}

function pressFocused(): void {
  const menu = frontMenu();
  const focused = document.activeElement;
  if (focused !== menu && menu?.contains(focused)) clickByGamepad(focused as HTMLElement);
  else if (menu) moveFocus(menu, 1);
}
