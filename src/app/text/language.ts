/** The page's language, and words that follow it. */

export const LANGUAGES = ['pl', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

let current: Language = 'pl';

/** The Polish words give the shape, so a missing translation fails the type check. */
export function translated<Words>(pl: Words, en: NoInfer<Words>): () => Words {
  return () => (current === 'pl' ? pl : en);
}

/** Also tells the browser, for its screen reader and its hyphenation. */
export function setPageLanguage(language: Language): void {
  current = language;
  document.documentElement.lang = language;
}

/** The page is in Polish, and the browser is not. */
export function needsEnglish(): boolean {
  return current === 'pl' && !navigator.language.startsWith('pl');
}
