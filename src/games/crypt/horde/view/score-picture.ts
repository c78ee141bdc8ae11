/** Saves the closing view of the swarm as an image, with the score where the last screen stands. */

import { download } from '../../../../app/ui/file-transfer.ts';
import type { Result } from '../../view/dialogs.ts';
import { hordeText } from './text.ts';

/** The middle of the score and the size of its unit, in shares of the image's width and height. */
const PLACES = {
  landscape: { x: 0.76, y: 0.5, unitOfHeight: 0.05 },
  portrait: { x: 0.5, y: 0.73, unitOfHeight: 0.03 },
};

/** `stage` must have been drawn just now. The first result is the score itself. */
export function saveScorePicture(
  stage: HTMLCanvasElement,
  results: readonly Result[],
  caption: string,
): void {
  const { width, height } = stage;
  const image = Object.assign(document.createElement('canvas'), { width, height });
  const pen = image.getContext('2d') as CanvasRenderingContext2D;
  pen.drawImage(stage, 0, 0);

  const theme = getComputedStyle(stage);
  const place = width > height ? PLACES.landscape : PLACES.portrait;
  const unit = place.unitOfHeight * height;
  const maxWidth = 1.8 * (1 - place.x) * width;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', shadowColor: '#000', shadowBlur: unit });
  /** `line` is the distance below the middle of the score, and `size` is the font's size. Both are in units. */
  const write = (text: string, line: number, size: number, colour: string, font = '--text-font') => {
    pen.font = `700 ${size * unit}px ${theme.getPropertyValue(font)}`;
    pen.fillStyle = theme.getPropertyValue(colour);
    pen.fillText(text, place.x * width, place.y * height + line * unit, maxWidth);
  };
  const [time, ...others] = results;
  write(`CRYPT SHUFFLE · ${hordeText().title}`, -3.8, 0.95, '--highlight', '--display-font');
  write(time.write(time.value), -1.1, 3.6, '--gold');
  for (const [index, other] of others.entries())
    write(`${other.label}: ${other.write(other.value)}`, 1.6 + 1.25 * index, 0.85, '--ink');
  write(caption, 4.4, 0.6, '--ink-soft');

  const name = `horde-${time.write(time.value).replace(':', 'm')}s.png`;
  image.toBlob((blob) => blob && download(name, blob.type, blob));
}
