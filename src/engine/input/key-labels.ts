/** Names keys for hints and menus, by what is printed on each key in the player's layout. */

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** Maps a key's code to the character that is printed on the key, where that is known. */
const labels = new Map<string, string>();

export function learnKeyLabel({ code, key, shiftKey }: KeyboardEvent): void {
  if (key?.trim().length === 1 && !shiftKey && !code.startsWith('Numpad')) labels.set(code, key);
}

/**
 * Asks the browser for the keyboard layout. Only Chromium answers, and not inside an iframe. Elsewhere,
 * `learnKeyLabel` learns the labels as keys are pressed.
 */
export async function loadKeyLabels(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => null);
  for (const [code, label] of layout ?? []) if (!labels.has(code)) labels.set(code, label);
}

export function keyLabel(code: string): string {
  return (
    labels.get(code)?.toUpperCase() ??
    SYMBOLS[code] ??
    code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  );
}
