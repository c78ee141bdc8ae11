/** Keeps the screen on, because the system does not count a gamepad or a replay as user activity. */

export class ScreenWakeLock {
  #isWanted = false;
  /** Null while no lock is held or requested. */
  #lock: Promise<WakeLockSentinel | null> | null = null;

  constructor() {
    // The browser releases the lock of a page that is hidden.
    document.addEventListener('visibilitychange', () => this.want(false));
    // WebKit grants a lock only during a gesture. A touch counts as a gesture only when it ends.
    for (const type of ['keydown', 'pointerdown', 'pointerup'])
      addEventListener(type, () => this.retry(), true);
  }

  /** This is cheap enough to call in every frame. */
  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
    this.retry();
  }

  /** Requests the lock again if it was refused or taken away. Plain HTTP has no wake lock. */
  retry(): void {
    if (!this.#isWanted || this.#lock || !navigator.wakeLock) return;
    const forget = () => {
      if (this.#lock === lock) this.#lock = null;
      return null;
    };
    const lock: Promise<WakeLockSentinel | null> = navigator.wakeLock.request('screen').then((sentinel) => {
      sentinel.addEventListener('release', forget);
      return sentinel;
    }, forget);
    this.#lock = lock;
  }
}
