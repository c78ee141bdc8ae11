/**
 * The page's time, under a test's control. Playwright's fake clock replaces the timers, `Date`, `performance`
 * and the times of events. The clock runs at its usual speed until a test stops it or moves it forward.
 */

/** Installs the clock in every page of a context. */
export async function installClock(context) {
  await context.addInitScript(() => {
    window.requestRealFrame = requestAnimationFrame.bind(window);
    window.cancelRealFrame = cancelAnimationFrame.bind(window);
  });
  await context.clock.install();
  await context.addInitScript(() => {
    // Playwright's frames are timers, which know nothing of layout or the GPU. These are real frames with
    // fake times.
    window.requestAnimationFrame = (callback) => requestRealFrame(() => callback(performance.now()));
    window.cancelAnimationFrame = cancelRealFrame;
    // Playwright fixes an event's time when the time is first read, which for a kept event can be much later.
    for (const type of ['pointerdown', 'pointerup', 'click', 'keydown'])
      addEventListener(type, (event) => event.timeStamp, true);
  });
}

export class Clock {
  #page;
  #isStopped = false;

  constructor(page) {
    this.#page = page;
  }

  /**
   * Jumps the clock and the CSS animations forward. The page gets a frame before the jump and a frame after
   * it.
   */
  async pass(ms) {
    await this.#page.evaluate(() => new Promise(requestRealFrame));
    await this.#page.clock.fastForward(ms);
    await this.#page.evaluate((passedMs) => {
      for (const animation of document.getAnimations())
        if (animation.playState === 'running' && animation.timeline === document.timeline)
          animation.currentTime += passedMs;
      return new Promise(requestRealFrame);
    }, ms);
  }

  now() {
    return this.#page.evaluate(() => Date.now());
  }

  /**
   * From here on only `pass` moves the clock, so a slow machine cannot stretch the gap between two presses.
   */
  async stop() {
    const { clock } = this.#page;
    const nowMs = await this.now();
    // `pauseAt` refuses a time in the past, so the date is held still until the clock has paused.
    await clock.setFixedTime(nowMs);
    await clock.pauseAt(nowMs);
    await clock.setSystemTime(nowMs);
    this.#isStopped = true;
  }

  async whileStopped(work) {
    if (this.#isStopped) return work();
    await this.stop();
    await work();
    this.#isStopped = false;
    await this.#page.clock.resume();
  }
}
