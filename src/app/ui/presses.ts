/** Makes every button answer a second finger, for which browsers send no click, and knows when a press began. */

const buttonsUnderFingers = new Map<number, Element | null>();
let lastPressMs = 0;

/** For a click, the time of the press that led to it. */
export function beganAtMs(event: Event): number {
  return event instanceof MouseEvent && event.detail > 0 ? lastPressMs : event.timeStamp;
}

export function watchPresses(): void {
  const buttonAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest('button') ?? null;
  addEventListener(
    'pointerdown',
    (event) => {
      lastPressMs = event.timeStamp;
      if (event.pointerType === 'touch' && !event.isPrimary)
        buttonsUnderFingers.set(event.pointerId, buttonAt(event));
    },
    true,
  );
  addEventListener('pointercancel', ({ pointerId }) => buttonsUnderFingers.delete(pointerId));
  addEventListener('pointerup', (event) => {
    const pressed = buttonsUnderFingers.get(event.pointerId);
    buttonsUnderFingers.delete(event.pointerId);
    if (pressed && pressed === buttonAt(event))
      pressed.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  });
}
