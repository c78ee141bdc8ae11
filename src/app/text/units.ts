/** Formats numbers with units inside sentences. */

/** Joins each number to its unit with a no-break space, so that no line begins with a lone "s". */
export function keepUnits(text: string): string {
  return text.replace(/(\d) (s|HP)\b/g, '$1\u00a0$2');
}
