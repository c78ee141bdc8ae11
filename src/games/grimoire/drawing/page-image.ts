/** Paints the page that lies under each chamber, with the book's text about this floor on mottled paper. */

import { createRandom, nextBetween } from '../../../engine/math/random.ts';
import type { ByteImage } from '../../../engine/render/layer.ts';
import { ARCHETYPES } from '../rules/archetypes.ts';
import { CHAMBER_TILES } from '../rules/data.ts';
import type { Manifest } from '../rules/manifest.ts';
import { HAZARDS } from '../rules/tilesets.ts';

const SIDE_TEXELS = 1024;
/**
 * The height of one tile, in the units of the constants below. The page is laid out large and then scaled
 * down. Otherwise WebKit would round each letter's width and break the lines differently.
 */
const LINE_HEIGHT = 400;
const SIDE = CHAMBER_TILES * LINE_HEIGHT;
const MARGIN = 2 * LINE_HEIGHT;
const TITLE = { font: '700 475px Alegreya, serif', baseline: 3 * LINE_HEIGHT, ruleHeight: 15 };
const BODY = { font: '500 312px Alegreya, serif', firstBaseline: 4.75 * LINE_HEIGHT, lines: 14 };
const INITIAL = { font: '700 1550px Alegreya, serif', lines: 3, width: 3 * LINE_HEIGHT, gap: 75 };
/** The red channel holds the ink and the green channel holds the paper's shade, as page.frag expects. */
const INK = '#f00';
const PLAIN_PAPER = '#008000';
const MOTTLES = { count: 70, minRadius: 200, maxRadius: 1500, opacity: 0.11 };
const FIBRES = { count: 1500, maxLength: 75, thickness: 12, opacity: 0.16 };

type Context = OffscreenCanvasRenderingContext2D;

/** Until the font has loaded, the page is painted in a fallback font. */
export function isFontLoaded(): boolean {
  return document.fonts.check(BODY.font);
}

export function paintPage(manifest: Manifest): ByteImage {
  const canvas = new OffscreenCanvas(SIDE_TEXELS, SIDE_TEXELS);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as Context;
  context.scale(SIDE_TEXELS / SIDE, SIDE_TEXELS / SIDE);
  paintPaper(context);
  // Additive blending lets the ink leave the paper's channel unchanged.
  context.globalCompositeOperation = 'lighter';
  context.fillStyle = INK;
  writeTitle(context, manifest.floor_name);
  writeBody(context, textOf(manifest));

  const { data } = context.getImageData(0, 0, SIDE_TEXELS, SIDE_TEXELS);
  const bytes = new Uint8ClampedArray(data.length / 2);
  for (let at = 0; at < bytes.length; at += 2) {
    bytes[at] = data[2 * at];
    bytes[at + 1] = data[2 * at + 1];
  }
  return { width: SIDE_TEXELS, height: SIDE_TEXELS, bytes, isConstant: true };
}

function textOf({ stage_message, enemy_spawns, tileset }: Manifest): string {
  const bestiary = enemy_spawns.map(
    ({ archetype }) => `The ${ARCHETYPES[archetype].name} ${ARCHETYPES[archetype].text}.`,
  );
  return [stage_message, ...new Set(bestiary), `${HAZARDS[tileset].text}.`].join(' ');
}

function paintPaper(context: Context): void {
  const random = createRandom('paper', 'mottles');
  const between = (min: number, max: number) => nextBetween(random, min, max);
  const shade = (index: number, opacity: number) => `rgb(0 ${255 * (index % 2)} 0 / ${opacity})`;
  context.fillStyle = PLAIN_PAPER;
  context.fillRect(0, 0, SIDE, SIDE);
  for (let index = 0; index < MOTTLES.count; index++) {
    const radius = between(MOTTLES.minRadius, MOTTLES.maxRadius);
    // Keep each mottle wholly on the page, so that no seam shows in a doorway.
    const [x, y] = [between(radius, SIDE - radius), between(radius, SIDE - radius)];
    const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, shade(index, MOTTLES.opacity));
    gradient.addColorStop(1, shade(index, 0));
    context.fillStyle = gradient;
    context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
  for (let index = 0; index < FIBRES.count; index++) {
    context.fillStyle = shade(index, FIBRES.opacity);
    context.fillRect(
      between(0, SIDE),
      between(0, SIDE),
      between(FIBRES.thickness, FIBRES.maxLength),
      FIBRES.thickness,
    );
  }
}

function writeTitle(context: Context, title: string): void {
  context.font = TITLE.font;
  context.textAlign = 'center';
  context.fillText(title, SIDE / 2, TITLE.baseline, SIDE - 2 * MARGIN);
  context.fillRect(MARGIN, TITLE.baseline + LINE_HEIGHT / 2, SIDE - 2 * MARGIN, TITLE.ruleHeight);
  context.textAlign = 'left';
}

/** Writes justified text after a large initial letter. The text repeats until the page is full. */
function writeBody(context: Context, text: string): void {
  const [initial, ...rest] = text;
  context.font = INITIAL.font;
  context.fillText(
    initial,
    MARGIN,
    BODY.firstBaseline + (INITIAL.lines - 1) * LINE_HEIGHT,
    INITIAL.width - INITIAL.gap,
  );
  context.font = BODY.font;
  const words = `${rest.join('')} ${`${text} `.repeat(BODY.lines)}`.trim().split(' ');
  const widthOf = (part: string) => context.measureText(part).width;
  for (let line = 0; line < BODY.lines && words.length > 0; line++) {
    let x = MARGIN + (line < INITIAL.lines ? INITIAL.width : 0);
    const room = SIDE - MARGIN - x;
    const taken = words.splice(0, 1);
    while (words.length > 0 && widthOf([...taken, words[0]].join(' ')) <= room)
      taken.push(...words.splice(0, 1));
    const gap = (room - widthOf(taken.join(''))) / Math.max(1, taken.length - 1);
    for (const word of taken) {
      context.fillText(word, x, BODY.firstBaseline + line * LINE_HEIGHT, room);
      x += widthOf(word) + gap;
    }
  }
}
