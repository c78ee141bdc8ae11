/** Holds the page's language, and chooses text in that language. */

export const LANGUAGES = ['pl', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

let current: Language = 'pl';

/** The Polish text defines the type, so a missing English translation fails the type check. */
export function translated<Words>(pl: Words, en: NoInfer<Words>): () => Words {
  return () => (current === 'pl' ? pl : en);
}

/** Also sets `<html lang>`, which screen readers and hyphenation depend on. */
export function setPageLanguage(language: Language): void {
  current = language;
  document.documentElement.lang = language;
}

/** Whether the page is in Polish although the browser's language is not. */
export function needsEnglish(): boolean {
  return current === 'pl' && !navigator.language.startsWith('pl');
}
