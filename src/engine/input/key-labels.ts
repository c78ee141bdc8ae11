/** What to call a key in a hint or a menu: what is printed on it in the player's layout. */

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** What is printed on the key at each position, as far as it is known. */
const labels = new Map<string, string>();

export function learnKeyLabel({ code, key, shiftKey }: KeyboardEvent): void {
  if (key?.trim().length === 1 && !shiftKey && !code.startsWith('Numpad')) labels.set(code, key);
}

/** Only Chromium can say, and not in a frame; elsewhere labels are learnt as keys are pressed. */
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
