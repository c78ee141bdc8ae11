/** Events after which the player cannot go on playing, and the opening of another tab. */

export function watchInterruptions(canvas: HTMLCanvasElement, onInterrupt: () => void): void {
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, onInterrupt);
  document.addEventListener('visibilitychange', () => document.hidden && onInterrupt());
  canvas.addEventListener('webglcontextlost', onInterrupt);
}

/** Calls back in each of two tabs, when the second opens. */
export function watchOtherTabs(name: string, onOtherTab: () => void): void {
  try {
    const channel = new BroadcastChannel(`crypt-shuffle/${name}`);
    channel.onmessage = ({ data }) => {
      if (data === 'hello') channel.postMessage('here');
      onOtherTab();
    };
    channel.postMessage('hello');
  } catch {
    // Denied along with storage, and then there is nothing for two tabs to share.
  }
}
