/** What the user has chosen and typed in the workspaces. The values are text, and live in the page's address. */

const PREFIX = 'form.';

export function isFormParameter(name: string): boolean {
  return name.startsWith(PREFIX);
}

export class Form {
  readonly #values: URLSearchParams;
  readonly #onChange: () => void;

  constructor(query: URLSearchParams, onChange: () => void) {
    this.#values = new URLSearchParams([...query].filter(([name]) => isFormParameter(name)));
    this.#onChange = onChange;
  }

  get(name: string): string | null {
    return this.#values.get(PREFIX + name);
  }

  /** The value if it is one of the choices, and otherwise the first choice. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    return choices.find((choice) => choice === this.get(name)) ?? choices[0];
  }

  list(name: string): string[] {
    return this.#values.getAll(PREFIX + name);
  }

  /** With no value, the name is removed. */
  set(name: string, ...values: string[]): void {
    this.#values.delete(PREFIX + name);
    for (const value of values) this.#values.append(PREFIX + name, value);
    this.#onChange();
  }

  writeTo(query: URLSearchParams): void {
    for (const name of [...query.keys()].filter(isFormParameter)) query.delete(name);
    for (const [name, value] of this.#values) query.append(name, value);
  }
}
