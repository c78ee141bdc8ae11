/** The `crypt-shuffle` command with these arguments, quoted for a POSIX shell. */
export function shellCommand(words: readonly string[]): string {
  const quoted = (word: string) => (/^[\w.,:/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return ['crypt-shuffle', ...words].map(quoted).join(' ');
}
