/** Everything that takes the player's eyes or hands away from the game. */

export function watchInterruptions(canvas: HTMLCanvasElement, onInterrupt: () => void): void {
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, onInterrupt);
  document.addEventListener('visibilitychange', () => document.hidden && onInterrupt());
  canvas.addEventListener('webglcontextlost', onInterrupt);
}

/** Calls back in each of two tabs, when the second opens. */
export function watchOtherTabs(name: string, onMeet: () => void): void {
  try {
    const channel = new BroadcastChannel(`crypt-shuffle/${name}`);
    channel.onmessage = ({ data }) => {
      if (data === 'hello') channel.postMessage('here');
      onMeet();
    };
    channel.postMessage('hello');
  } catch {
    // Denied along with storage, and then there is nothing for two tabs to share.
  }
}

export function watchDrops(onFile: (file: File) => void): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    // Or the browser would leave the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onFile(file);
  });
}
