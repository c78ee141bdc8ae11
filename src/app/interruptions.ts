/** Watches for events that stop the player from playing, for the page closing, and for other tabs. */

import { watchLostInput } from '../engine/input/lost-input.ts';

export function watchInterruptions(onInterrupt: () => void): void {
  watchLostInput(onInterrupt);
  for (const type of ['pagehide', 'gamepaddisconnected', 'beforeprint']) addEventListener(type, onInterrupt);
  // The page never receives the Escape that leaves fullscreen. The media query also detects fullscreen that
  // the player entered through the browser's own menu or key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || onInterrupt());
  matchMedia('(display-mode: fullscreen)').addEventListener(
    'change',
    ({ matches }) => matches || onInterrupt(),
  );
  // Turning a phone takes both thumbs off the sticks, and moves the sticks.
  screen.orientation?.addEventListener('change', onInterrupt);
}

/** Also calls back when the page is hidden, because a phone may close a hidden page with no further event. */
export function watchClosing(onClosing: () => void): void {
  addEventListener('pagehide', onClosing);
  document.addEventListener('visibilitychange', () => document.hidden && onClosing());
}

/** When a second tab opens with the same `name`, calls `onOtherTab` in both tabs. */
export function watchOtherTabs(name: string, onOtherTab: () => void): void {
  try {
    const channel = new BroadcastChannel(`crypt-shuffle/${name}`);
    channel.onmessage = ({ data }) => {
      if (data === 'hello') channel.postMessage('here');
      onOtherTab();
    };
    channel.postMessage('hello');
  } catch {
    // A browser that blocks the channel also blocks storage, so the tabs have no data to share.
  }
}
