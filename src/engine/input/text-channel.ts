/**
 * Typed text for a game to judge. It comes through an unseen field and not from key events, since only a field
 * gets what dead keys, input methods and phones' keyboards commit.
 */

import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { isShortcutOrComposing } from './keys.ts';
import './text-channel.css';

export interface TextListener {
  /** Once for each committed character. */
  typed(character: string): void;
  erased(isWholeWord: boolean): void;
}

/** A phone's keyboard reports Backspace only when there is something for it to delete. */
const PADDING = '\u200b';

export class TextChannel {
  readonly #listener: TextListener;
  #field: HTMLInputElement | undefined;
  /** Ctrl+A and Backspace is how many typists give up a word. */
  #hasSelectedAll = false;

  constructor(listener: TextListener) {
    this.#listener = listener;
  }

  /**
   * The field covers its parent, so that a tap anywhere brings up a phone's keyboard. It asks for the keyboard
   * of an address, which neither corrects a word nor holds it back until its end.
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
    // lit calls this before it attaches the field.
    queueMicrotask(() => this.#field?.focus({ preventScroll: true }));
  };

  /** A phone's keyboard lies over the page, and shrinks only the visual viewport. */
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

  /** Browsers differ on whether `input` or `compositionend` comes last. The first to get here empties the field. */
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
    // Backspace erases nothing once the caret has moved in front of the padding.
    if (/^(Arrow|Page|Home$|End$)/.test(event.key) && !event.altKey && !event.isComposing)
      event.preventDefault();
    // A key that is held down types once, and a stray Tab must not take the focus away. Escape leads out.
    if ((event.repeat && event.key.length === 1) || (event.key === 'Tab' && !isShortcutOrComposing(event)))
      event.preventDefault();
  };

  /** A click beside the field must not leave the player typing into nothing. */
  readonly #onBlur = ({ relatedTarget }: FocusEvent): void => {
    if (!relatedTarget) setTimeout(() => document.hasFocus() && this.#field?.focus({ preventScroll: true }));
  };
}
