// Runs in the page, before the game. It is sent as text, and so can use nothing outside itself.

export function installProbe() {
  const probe = { problems: [], download: null };
  window.probe = probe;

  const report = (problem) => probe.problems.push(String(problem));
  // Capturing also hears a script or a style sheet that failed to load.
  addEventListener('error', ({ message, target }) => report(message ?? target.outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  console.warn = console.error = (...parts) => report(parts.join(' '));

  if (new URLSearchParams(location.search).has('withoutWebAssembly')) delete window.WebAssembly;

  // Pauses before the first tick, so that every engine plays the same ticks.
  Object.defineProperty(window, 'cryptShuffle', {
    configurable: true,
    set(api) {
      api.pause();
      Object.defineProperty(window, 'cryptShuffle', { value: api });
    },
  });

  // MiniBrowser would ask where to save the file, in a window that no driver reaches.
  HTMLAnchorElement.prototype.click = async function () {
    probe.download = await (await fetch(this.href)).text();
  };
}
