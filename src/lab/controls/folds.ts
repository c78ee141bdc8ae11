/** Sections that fold away. A closed section is not rendered, so it costs the measured frames nothing. */

import { html, nothing, type TemplateResult } from 'lit-html';

export class Folds {
  readonly #openTitles = new Set<string>();
  readonly #refresh: () => void;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  open(title: string): void {
    this.#openTitles.add(title);
  }

  /** `hint` stays in sight while the section is closed, such as "2 changed". */
  fold(title: string, content: () => unknown, hint = ''): TemplateResult {
    const isOpen = this.#openTitles.has(title);
    const toggle = () => {
      if (!this.#openTitles.delete(title)) this.open(title);
      this.#refresh();
    };
    return html`
      <section class="lab-fold" aria-label=${title}>
        <button type="button" class="profile-disclosure" aria-expanded=${isOpen} @click=${toggle}>${title}</button>
        ${hint ? html`<small>${hint}</small>` : nothing}
        ${isOpen ? content() : nothing}
      </section>
    `;
  }
}
