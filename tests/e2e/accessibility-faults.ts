/** Finds the words and figures that cannot be read on the screen as it is drawn. */

import { PNG } from 'pngjs';
import { screenGeometry } from './screen-geometry.ts';

const toLinear = (channel) => (channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4);
const LINEAR = Array.from({ length: 256 }, (_, channel) => toLinear(channel));

/** WCAG's ratio between two luminances, from 1 to 21. Hue plays no part, so the ratio holds in greyscale. */
export function contrastOf(a, b) {
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

/** Takes a screenshot, and returns a function that lists the luminances of the pixels in a box. */
export async function photograph(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  const scale = width / page.viewportSize().width;
  return (box) => {
    const [left, right, top, bottom] = [box.left, box.right, box.top, box.bottom].map((edge) =>
      Math.round(edge * scale),
    );
    const luminances = [];
    for (let y = top; y < bottom; y++) {
      for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4)
        luminances.push(
          0.2126 * LINEAR[data[at]] + 0.7152 * LINEAR[data[at + 1]] + 0.0722 * LINEAR[data[at + 2]],
        );
    }
    return luminances;
  };
}

export function grown({ left, right, top, bottom }, xPx, yPx = xPx) {
  return { left: left - xPx, right: right + xPx, top: top - yPx, bottom: bottom + yPx };
}

/** The words, icons and charts whose lightest and darkest pixels differ by less than `minContrast`. */
export async function faintParts(page, { root }, minContrast) {
  const geometry = await page.evaluateHandle(screenGeometry, root);
  const parts = await geometry.evaluate(({ all, words, shownOf, boxOf, nameOf, isInside }) => {
    // A word of one or two characters may be too thin to fill any pixel.
    const texts = words().filter(({ text }) => /[\p{L}\d]{3}/u.test(text));
    const drawings = all(
      'svg:not(.heart svg + svg), .meter, .menu-switch, .dashes i, .progress, .joystick-knob',
    ).map((element) => ({ element, box: boxOf(element) }));
    return shownOf([...texts, ...drawings])
      .filter(
        ({ element, box, whole }) =>
          isInside(whole, box) && !element.closest(':disabled, [aria-disabled="true"]'),
      )
      .map(({ element, box, text }) => ({ name: nameOf(element), box, isText: Boolean(text) }));
  });
  const luminancesIn = await photograph(page);
  const faint = parts.filter(({ box, isText }) => {
    // A full bar is all of one colour, so a drawing is measured with its surroundings.
    const sorted = luminancesIn(isText ? box : grown(box, 2)).sort((a, b) => a - b);
    return contrastOf(sorted[0], sorted.at(-1)) < (isText ? minContrast.words : minContrast.drawings);
  });
  return [...new Set(faint.map(({ name }) => `${name} is too faint`))];
}

/** The words through whose background the game's picture shows. */
export async function wordsOverPicture(page, { root }) {
  const geometry = await page.evaluateHandle(screenGeometry, root);
  return geometry.evaluate(({ words, nameOf }) => {
    const isBacked = (element) => {
      if (element.matches('#stage')) return false;
      const isOpaque = !/^rgba|\//.test(getComputedStyle(element).backgroundColor);
      return isOpaque || isBacked(element.parentElement);
    };
    const bare = words().filter(({ element }) => !isBacked(element));
    return [...new Set(bare.map(({ element }) => `${nameOf(element)} lies on the picture`))];
  });
}
