/**
 * Delivers typed text to a game. The text comes from an invisible input field instead of key events, because
 * only a field receives the characters from dead keys, input methods and phone keyboards.
 */

import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { isShortcutOrComposing } from './keys.ts';
import './text-channel.css';

export interface TextListener {
  /** Called once for each committed character. */
  typed(character: string): void;
  erased(isWholeWord: boolean): void;
}

/** A zero-width space that stays in the field. A phone reports Backspace only if there is text to delete. */
const PADDING = '\u200b';

export class TextChannel {
  readonly #listener: TextListener;
  #field: HTMLInputElement | undefined;
  /** Many typists abandon a word with Ctrl+A and then Backspace. */
  #hasSelectedAll = false;

  constructor(listener: TextListener) {
    this.#listener = listener;
  }

  /**
   * The field covers its parent, so that a tap anywhere brings up a phone's keyboard. It asks for the URL
   * keyboard, which does not autocorrect and does not hold letters back until the word ends.
   */
  template(label: string): TemplateResult {
    return html`
      <input
        class="text-channel"
        inputmode="url"
        aria-label=${label}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        ${ref(this.#attach)}
        @beforeinput=${this.#onBeforeInput}
        @input=${this.#onInput}
        @compositionend=${this.#commit}
        @keydown=${this.#onKeyDown}
        @blur=${this.#onBlur}
      />
    `;
  }

  readonly #attach = (element: Element | undefined): void => {
    this.#field = element as HTMLInputElement | undefined;
    visualViewport?.[element ? 'addEventListener' : 'removeEventListener']('resize', this.#fitAboveKeyboard);
    this.#fitAboveKeyboard();
    if (!this.#field) return;
    this.#field.value = PADDING;
    // lit calls this function before it attaches the field, so the focus has to wait.
    queueMicrotask(() => this.#field?.focus({ preventScroll: true }));
  };

  /** Sets `--keyboard` to the height of a phone's keyboard, which shrinks only the visual viewport. */
  readonly #fitAboveKeyboard = (): void => {
    const shown = this.#field && visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    document.documentElement.style.setProperty(
      '--keyboard',
      `${Math.max(0, Math.round(innerHeight - shown))}px`,
    );
  };

  readonly #onBeforeInput = (event: InputEvent): void => {
    // Pasting, dropping and undoing are not typing.
    if (/^(insertFrom(Paste|Drop|Yank)|history)/.test(event.inputType)) event.preventDefault();
  };

  readonly #onInput = ({ isComposing, inputType }: InputEvent): void => {
    if (isComposing) return;
    if (/^delete.*Backward$/.test(inputType))
      this.#listener.erased(inputType !== 'deleteContentBackward' || this.#hasSelectedAll);
    this.#commit();
  };

  /**
   * Runs on both `input` and `compositionend`, because browsers differ on their order. The first of the two
   * events empties the field, so no character is sent twice.
   */
  readonly #commit = (): void => {
    const field = this.#field;
    if (!field) return;
    const text = field.value.replace(PADDING, '');
    field.value = PADDING;
    this.#hasSelectedAll = false;
    for (const character of text) this.#listener.typed(character);
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if ((event.ctrlKey || event.metaKey) && event.key === 'a') this.#hasSelectedAll = true;
    // Keep the caret at the end. Backspace erases nothing once the caret is in front of the padding.
    if (/^(Arrow|Page|Home$|End$)/.test(event.key) && !event.altKey && !event.isComposing)
      event.preventDefault();
    // A held key types only once, and a stray Tab must not move the focus. Escape is the way out.
    if ((event.repeat && event.key.length === 1) || (event.key === 'Tab' && !isShortcutOrComposing(event)))
      event.preventDefault();
  };

  /** Takes the focus back after a click beside the field, so that the player's typing is not lost. */
  readonly #onBlur = ({ relatedTarget }: FocusEvent): void => {
    if (!relatedTarget) setTimeout(() => document.hasFocus() && this.#field?.focus({ preventScroll: true }));
  };
}
