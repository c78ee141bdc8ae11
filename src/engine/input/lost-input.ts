/** Moments after which the release of a held key or button may never reach the page. */

export function watchLostInput(onLost: () => void): void {
  addEventListener('blur', onLost);
  document.addEventListener('visibilitychange', () => document.hidden && onLost());
  // The browser's own menu and its drag of a link each take all input, and neither takes the focus.
  for (const type of ['contextmenu', 'dragstart'])
    addEventListener(type, (event) => event.defaultPrevented || onLost());
}
