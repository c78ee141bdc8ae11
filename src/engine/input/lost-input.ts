/** Calls `onLost` whenever the release of a held key or button may never reach the page. */

export function watchLostInput(onLost: () => void): void {
  addEventListener('blur', onLost);
  document.addEventListener('visibilitychange', () => document.hidden && onLost());
  // The context menu and the dragging of a link both capture all input without causing a `blur`.
  for (const type of ['contextmenu', 'dragstart'])
    addEventListener(type, (event) => event.defaultPrevented || onLost());
}
