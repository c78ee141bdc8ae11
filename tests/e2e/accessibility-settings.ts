/** The system's and the browser's accessibility settings, as the DevTools protocol emulates them. */

const WINDOW = { width: 1280, height: 720 };

export const SYSTEM_SETTINGS = {
  plain: {},
  'forced-dark': { media: { 'forced-colors': 'active', 'prefers-color-scheme': 'dark' } },
  'forced-light': { media: { 'forced-colors': 'active', 'prefers-color-scheme': 'light' } },
  'more-contrast': { media: { 'prefers-contrast': 'more' } },
  'less-transparency': { media: { 'prefers-reduced-transparency': 'reduce' } },
  'less-motion': { media: { 'prefers-reduced-motion': 'reduce' } },
  'font-24': { fontPx: 24 },
  'font-32': { fontPx: 32 },
  'zoom-200': { zoom: 2 },
};

const sessions = new WeakMap();

/**
 * Applies the settings, and resets all others. It uses DevTools because Playwright cannot emulate
 * transparency or a font size.
 */
export async function applySettings(page, { media = {}, fontPx = 16, zoom = 1 }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const devtools = sessions.get(page);
  const features = Object.entries(media).map(([name, value]) => ({ name, value }));
  await page.setViewportSize({ width: WINDOW.width / zoom, height: WINDOW.height / zoom });
  await devtools.send('Emulation.setEmulatedMedia', { features });
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontPx } });
}
