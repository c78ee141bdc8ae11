/** The modal dialogs that stop play, and their buttons. press-guard.ts decides which presses count. */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { digitAt, isForTextBox, isShortcutOrComposing } from '../../engine/input/keys.ts';
import { guardDoublePress } from './double-press.ts';
import { moveFocus, moveFocusToward } from './focus.ts';
import { admitClick, admitKey, admitNavigation, startGuard } from './press-guard.ts';

export interface DialogOptions {
  /** Identifies the dialog. A different key makes a new dialog, which ignores presses at first. */
  readonly key: string;
  readonly title: string;
  readonly lead: string;
  readonly body: TemplateResult;
  /** True if the player asked for the dialog, and false if the dialog interrupts play. */
  readonly isExpected?: boolean;
  /** True for the pause menu, which belongs to the app and not to a game. */
  readonly isAppMenu?: boolean;
}

export interface ButtonOptions {
  readonly className: string;
  readonly content: TemplateResult | string;
  readonly onChoose: () => void;
  readonly digit?: number;
  /**
   * The default button gets the focus when the dialog opens. Without a default, the first button gets the
   * focus, unless the dialog has an `isChoice` button. In that case no button gets it.
   */
  readonly isDefault?: boolean;
  /** Marks a button whose effect cannot be undone. */
  readonly isChoice?: boolean;
  /** A disabled button can still be focused and read, but pressing it does nothing. */
  readonly isDisabled?: boolean;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
};

let isSpaceAllowed = false;
/** Maps each open dialog to the element that had the focus before the dialog opened. */
const openers = new Map<Element, Element | null>();

export function dialog({
  key,
  title,
  lead,
  body,
  isExpected = false,
  isAppMenu = false,
}: DialogOptions): TemplateResult {
  const id = key.replaceAll(' ', '-');
  const content = html`
    <dialog
      class="dialog"
      closedby="none"
      data-name=${id}
      tabindex="-1"
      ?data-app-menu=${isAppMenu}
      ?data-expected=${isExpected}
      aria-labelledby="${id}-title"
      aria-describedby="${id}-lead"
      ${ref(openOnceAttached)}
      @keydown=${onKeyDown}
      @keyup=${onKeyUp}
      @click=${clickFilter}
      @mousedown=${keepFocus}
      @cancel=${(event: Event) => event.preventDefault()}
      @close=${(event: Event) => openOnceAttached(event.target as Element)}
    >
      <h2 id="${id}-title" class="dialog-title">${title}</h2>
      <p id="${id}-lead" class="dialog-lead">${lead}</p>
      ${body}
    </dialog>
  `;
  return html`${keyed(key, content)}`;
}

export function dialogButton(options: ButtonOptions): TemplateResult {
  const { className, content, onChoose, digit, isDefault, isChoice, isDisabled } = options;
  return html`
    <button
      type="button"
      class=${className}
      ?data-default=${isDefault}
      ?data-choice=${isChoice}
      aria-disabled=${isDisabled || nothing}
      aria-keyshortcuts=${digit ?? nothing}
      @pointermove=${followMouse}
      @click=${() => isDisabled || onChoose()}
    >
      ${content}
    </button>
  `;
}

const clickFilter = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const owner = event.currentTarget as HTMLElement;
    if (admitClick(owner, event)) {
      guardDoublePress.handleEvent(event);
      forwardToPauseButton(event);
      return;
    }
    event.stopPropagation();
    event.preventDefault();
    // The refused click has already focused its button. Reset the focus, so that Enter does not press it.
    if (event.detail > 0) focusStart(owner);
  },
};

/**
 * Passes a backdrop click on to the pause button under it. A modal dialog makes everything behind it inert,
 * but that button is a phone's only way to the menu.
 */
function forwardToPauseButton({ target, currentTarget, clientX, clientY }: MouseEvent): void {
  const button = document.querySelector<HTMLElement>('.pause-button');
  if (!button || target !== currentTarget) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  if (clientX > left && clientX < right && clientY > top && clientY < bottom) button.click();
}

/** lit calls this just before it attaches a dialog, and with undefined just before it removes a dialog. */
function openOnceAttached(element: Element | undefined): void {
  queueMicrotask(() => {
    uncover();
    if (!(element instanceof HTMLDialogElement) || !element.isConnected || element.open) return;
    startGuard(element, !element.hasAttribute('data-expected'));
    if (!openers.has(element)) openers.set(element, document.activeElement);
    // Where the game is only part of the page, as in the lab, the rest of the page must stay usable.
    if (element.closest('[data-modeless]')) element.show();
    else element.showModal();
    // Opening scrolls to the first focusable element, which may be a long text that pushes the title away.
    element.scrollTop = 0;
    focusStart(element);
    if (isFocusInSightAtTop(element)) element.scrollTop = 0;
  });
}

/**
 * Whether the focused control would still be visible with the dialog scrolled to the top. Focusing a control
 * scrolls it well clear of the footer, which can hide the title for no reason.
 */
function isFocusInSightAtTop(owner: HTMLElement): boolean {
  const focused = document.activeElement?.getBoundingClientRect();
  const floor =
    owner.querySelector('footer')?.getBoundingClientRect().top ?? owner.getBoundingClientRect().bottom;
  return focused !== undefined && focused.top + focused.height / 2 + owner.scrollTop < floor;
}

/** Sets the first focus by script, because browsers ignore `autofocus` in a cross-origin iframe. */
function focusStart(owner: HTMLElement): void {
  const fallback = owner.querySelector('[data-choice]') ? owner : null;
  (owner.querySelector<HTMLElement>('[data-default]') ?? fallback)?.focus();
}

/**
 * Cleans up after removed dialogs, and guards the dialogs that are now uncovered. The browser restores the
 * focus only for a dialog that is closed, so this function restores it by hand.
 */
function uncover(): void {
  for (const [owner, opener] of openers) {
    if (owner.isConnected) continue;
    openers.delete(owner);
    if (opener instanceof HTMLElement) opener.focus();
    for (const covered of openers.keys()) startGuard(covered, false);
  }
}

/** Keeps the focus when a click misses the buttons. Otherwise Enter would have nothing to press. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, input, a')) event.preventDefault();
}

/** Focuses the hovered button, so that only one button is highlighted and Enter presses that button. */
function followMouse({ currentTarget, pointerType }: PointerEvent): void {
  if (pointerType === 'mouse') (currentTarget as HTMLElement).focus();
}

function onKeyDown(event: KeyboardEvent): void {
  if (isShortcutOrComposing(event)) return;
  const owner = event.currentTarget as HTMLDialogElement;
  const { key } = event;
  // Leave digits, spaces and the caret's arrow keys to a text box.
  if (isForTextBox(event) && !['Tab', 'Enter', 'ArrowUp', 'ArrowDown'].includes(key)) return;
  if (key === 'Tab' || key in ARROWS) {
    // By default Tab can move the focus out of the dialog, which would then receive no more keys.
    event.preventDefault();
    if (admitNavigation(owner, event.timeStamp) || key === 'Tab') navigate(owner, event);
    return;
  }
  const digitButton = owner.querySelector<HTMLElement>(`[aria-keyshortcuts="${digitAt(event.code)}"]`);
  if (!digitButton && key !== 'Enter' && key !== ' ') return;
  const isAllowed = admitKey(owner, event);
  if (key === ' ' && !event.repeat) isSpaceAllowed = isAllowed;
  if (!isAllowed) event.preventDefault();
  else if (digitButton) digitButton.click();
  else if (event.target === owner) {
    event.preventDefault();
    moveFocus(owner, 1);
  }
}

/** Some browsers press a button when Space is released, even if the keydown was cancelled. */
function onKeyUp(event: KeyboardEvent): void {
  if (event.key !== ' ') return;
  if (!isSpaceAllowed) event.preventDefault();
  isSpaceAllowed = false;
}

function navigate(owner: Element, { key, shiftKey, repeat, target }: KeyboardEvent): void {
  if (key === 'Tab') moveFocus(owner, shiftKey ? -1 : 1);
  // Ignore auto-repeat, so that an arrow held since play does not run through the buttons. Inputs accept it.
  else if (!repeat || target instanceof HTMLInputElement) moveFocusToward(owner, ...ARROWS[key]);
}
