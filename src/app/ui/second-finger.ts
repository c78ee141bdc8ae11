/** Lets a second finger press buttons. Browsers send no click for a touch that is not the primary pointer. */

const buttonsUnderFingers = new Map<number, Element | null>();

export function watchSecondFinger(): void {
  const buttonAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest('button') ?? null;
  addEventListener(
    'pointerdown',
    (event) => {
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
