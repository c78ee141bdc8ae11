/** Imported before uPlot, which throws as it loads where `navigator.language` is no valid tag, such as Linux's `C`. */

try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en', configurable: true });
}
