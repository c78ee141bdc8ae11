/** The `crypt-shuffle` command with these arguments. */
export function shellCommand(words: readonly string[]): string {
  return shellWords(['crypt-shuffle', ...words]);
}

/** Words as a POSIX shell needs them quoted. */
export function shellWords(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w.,:/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(' ');
}
