/**
 * Modal dialogs that play stops for, and the buttons in them.
 *
 * Such a dialog opens while the player is still pressing things. It therefore ignores every press that began before it
 * opened or in the moment after, however long that press is held.
 */

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { digitAt, isForTextBox, isShortcutOrComposing } from '../../engine/input/keys.ts';
import { moveFocus, moveFocusToward } from './focus.ts';
import { beganAtMs } from './presses.ts';

export interface DialogOptions {
  /** A new key is a new dialog, which ignores presses at first. */
  readonly key: string;
  readonly title: string;
  readonly lead: string;
  readonly body: TemplateResult;
  /** For a dialog that the player asked for, which listens at once. */
  readonly isExpected?: boolean;
}

export interface ButtonOptions {
  readonly className: string;
  readonly content: TemplateResult | string;
  readonly onChoose: () => void;
  /** A digit key that chooses it. */
  readonly digit?: number;
  /** It has the focus when the dialog opens. Otherwise the first button has. */
  readonly isDefault?: boolean;
  /** It can be reached and read, and not chosen. */
  readonly isDisabled?: boolean;
}

const GUARD_MS = 300;
const BURST_GAP_MS = 280;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
};

const listensFromMs = new WeakMap<Element, number>();
/** Each open dialog, and what had the focus before it. */
const openers = new Map<Element, Element | null>();

export function dialog({ key, title, lead, body, isExpected = false }: DialogOptions): TemplateResult {
  const id = key.replaceAll(' ', '-');
  const content = html`
    <dialog
      class="dialog"
      closedby="none"
      data-name=${id}
      ?data-expected=${isExpected}
      aria-labelledby="${id}-title"
      aria-describedby="${id}-lead"
      ${ref(openOnceAttached)}
      @keydown=${onKeyDown}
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
  const { className, content, onChoose, digit, isDefault, isDisabled } = options;
  return html`
    <button
      type="button"
      class=${className}
      ?data-default=${isDefault}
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
    if (isListening(event)) {
      forwardToPauseButton(event);
      return;
    }
    extendGuard(event);
    event.stopPropagation();
    event.preventDefault();
  },
};

/** A modal dialog makes all behind it inert, but a phone has no other way to the menu than the button there. */
function forwardToPauseButton({ target, currentTarget, clientX, clientY }: MouseEvent): void {
  const button = document.querySelector<HTMLElement>('.pause-button');
  if (!button || target !== currentTarget) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  if (clientX > left && clientX < right && clientY > top && clientY < bottom) button.click();
}

/** lit calls this just before it attaches a dialog, and with nothing just before it removes one. */
function openOnceAttached(element: Element | undefined): void {
  queueMicrotask(() => {
    returnFocus();
    if (!(element instanceof HTMLDialogElement) || !element.isConnected || element.open) return;
    listensFromMs.set(element, performance.now() + GUARD_MS);
    if (!openers.has(element)) openers.set(element, document.activeElement);
    // Where the game is only part of the page, as in the lab, the rest must stay in reach.
    if (element.closest('[data-modeless]')) element.show();
    else element.showModal();
    // Not `autofocus`, which a frame on another origin is denied.
    element.querySelector<HTMLElement>('[data-default]')?.focus();
  });
}

/** A dialog gives the focus back when it is closed, but not when it is removed. */
function returnFocus(): void {
  for (const [owner, opener] of openers) {
    if (owner.isConnected) continue;
    openers.delete(owner);
    if (opener instanceof HTMLElement) opener.focus();
  }
}

function isListening(event: Event): boolean {
  const owner = event.currentTarget as Element;
  return (
    owner.hasAttribute('data-expected') ||
    beganAtMs(event) >= (listensFromMs.get(owner) ?? Number.POSITIVE_INFINITY)
  );
}

/** A player who is still firing or dashing must stop before a press can choose. */
function extendGuard(event: Event): void {
  const owner = event.currentTarget as Element;
  listensFromMs.set(owner, Math.max(listensFromMs.get(owner) ?? 0, beganAtMs(event) + BURST_GAP_MS));
}

/** Or a stray click beside the buttons would leave Enter with nothing to press. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('button, input, a')) event.preventDefault();
}

/** So that only one button is lit, and Enter takes the one under the mouse. */
function followMouse({ currentTarget, pointerType }: PointerEvent): void {
  if (pointerType === 'mouse') (currentTarget as HTMLElement).focus();
}

function onKeyDown(event: KeyboardEvent): void {
  if (isShortcutOrComposing(event)) return;
  const owner = event.currentTarget as HTMLDialogElement;
  if (event.key === 'Tab') {
    // Left to itself, Tab would walk out of the dialog and take the other keys with it.
    event.preventDefault();
    moveFocus(owner, event.shiftKey ? -1 : 1);
  } else if (!isListening(event) || (event.repeat && !(event.target instanceof HTMLInputElement))) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) extendGuard(event);
  } else if (isForTextBox(event) && !ARROWS[event.key]?.[1]) {
    // A text box keeps its digits, and the arrows that move its caret.
  } else if (event.key in ARROWS) {
    event.preventDefault();
    moveFocusToward(owner, ...ARROWS[event.key]);
  } else {
    owner.querySelector<HTMLElement>(`[aria-keyshortcuts="${digitAt(event.code)}"]`)?.click();
  }
}
