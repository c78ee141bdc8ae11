/** Shows a command line. A line may break between two words, and never inside a flag. */

import { html, nothing, type TemplateResult } from 'lit-html';

/** A word of a shell: quoted stretches and other characters, up to a space. */
const WORD = /(?:'[^']*'|\\.|[^\s'])+/g;
const CONFIRMATION_MS = 1500;

/** For a report, which has no script. A click selects the whole command. */
export function commandText(command: string): TemplateResult {
  const words = command.match(WORD) ?? [];
  return html`<code class="profile-command">${words.map((word, index) => html`${index > 0 ? ' ' : nothing}<span>${word}</span>`)}</code>`;
}

export function commandWithCopy(command: string): TemplateResult {
  const copy = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLButtonElement;
    const isCopied = await copyText(command);
    // The command can then be copied by hand.
    if (!isCopied) getSelection()?.selectAllChildren(button.previousElementSibling as Element);
    button.dataset.outcome = isCopied ? 'Copied' : 'Selected';
    setTimeout(() => delete button.dataset.outcome, CONFIRMATION_MS);
  };
  return html`
    <div class="profile-row profile-copy">
      ${commandText(command)}<button type="button" aria-label="Copy the command" @click=${copy}><span>Copy</span></button>
    </div>
  `;
}

/** Resolves to false if the browser refuses, as it does for a page on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
