/** Keeps the screen on. The system counts neither a gamepad nor a replay as activity. */

export class ScreenWakeLock {
  #lock: Promise<WakeLockSentinel | null> | null = null;

  constructor() {
    // The browser releases the lock of a page that is hidden.
    document.addEventListener('visibilitychange', () => this.want(false));
  }

  /** May be called on every frame. Plain HTTP has no wake lock, and a frame or a low battery may be refused one. */
  want(isWanted: boolean): void {
    if (isWanted) {
      this.#lock ??= navigator.wakeLock?.request('screen').catch(() => null) ?? null;
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = null;
    }
  }
}
