/** Spell icons: an SVG built from the spell's data, or a cached image from the image model. */

import { html, svg, type TemplateResult } from 'lit-html';
import * as v from 'valibot';
import type { PageContext } from '../../../app/context.ts';
import { UNEXPORTED_PREFIX } from '../../../app/storage/keys.ts';
import { encode, type Format } from '../../../engine/replay/format.ts';
import { COUNT } from '../../../engine/sim/schema.ts';
import { hashState } from '../../../engine/sim/state-hash.ts';
import { DirectorError } from '../directors/director.ts';
import { cssColour, ELEMENT_COLOURS } from '../drawing/palette.ts';
import { baseOf, isCursed, type Part, type Spell } from '../rules/spells.ts';
import { type Base, type Element, TAG_IDS } from '../rules/tags.ts';
import type { Directors } from './directors.ts';

const SCHEMA = v.object({ image: v.pipe(v.string(), v.startsWith('data:image/')), paintedAtMs: COUNT });
const FORMAT: Format<v.InferOutput<typeof SCHEMA>> = { name: 'grimoire-icon', version: 1, schema: SCHEMA };
const KEY_PREFIX = `${UNEXPORTED_PREFIX}grimoire/icon/`;
const SIDE_PIXELS = 128;
const MAX_CACHED = 200;
const TIMEOUT_MS = 60_000;

const ELEMENT_PATHS: Readonly<Record<Element, string>> = {
  arcane: 'M0-12 3-3 12 0 3 3 0 12-3 3-12 0-3-3Z',
  fire: 'M1-13C2-7 9-4 8 4A8 8 0 0 1-8 4C-8 0-6-2-5-5-4-3-3-2-2-2-3-7-2-10 1-13Z',
  ice: 'M0-13 5-5 4 7 0 12-4 7-5-5ZM-11-4-6 1-6 7-10 3ZM11-4 6 1 6 7 10 3Z',
  lightning: 'M4-13-8 2H-1L-4 13 8-3H1Z',
  venom: 'M0-13C4-6 8-2 8 4A8 8 0 0 1-8 4C-8-2-4-6 0-13ZM-5 1V5H-1ZM5 1 1 5H5Z',
  earth: 'M-12 8-4-9 1 0 5-5 12 8Z',
  shadow: 'M4-11A11 11 0 1 0 10 6 9.5 9.5 0 0 1 4-11Z',
  light:
    'M0-5A5 5 0 1 0 .1-5ZM0-13 2-7H-2ZM0 13 2 7H-2ZM-13 0-7 2V-2ZM13 0 7 2V-2ZM-9-9-4-6-6-4ZM9-9 4-6 6-4ZM-9 9-4 6-6 4ZM9 9 4 6 6 4Z',
};
const BASE_PATHS: Readonly<Record<Base, string>> = {
  PROJECTILE: 'M0-18 16 10H-16Z',
  ORBITAL: 'M-18 0A18 9 0 1 0 18 0 18 9 0 1 0-18 0M0-18A9 18 0 1 0 0 18 9 18 0 1 0 0-18',
  BEAM: 'M-16 11 11-16M-11 16 16-11M-14 14 14-14',
  CHANNELED: 'M0-18 18 0 0 18-18 0Z',
};
/** A tag's glyph is made of these strokes, chosen by the bits of the tag's index in TAG_IDS. */
const GLYPH_STROKES = [
  'M0-3 2.5-1',
  'M0-3-2.5-1',
  'M0 3 2.5 1',
  'M0 3-2.5 1',
  'M-2.5 0H2.5',
  'M-2-2 2 2',
  'M2-2-2 2',
];

export class Icons {
  readonly #page: PageContext;
  readonly #directors: Directors;
  /** Each icon is requested at most once per page load, even if the request fails. */
  readonly #asked = new Set<string>();

  constructor(page: PageContext, directors: Directors) {
    this.#page = page;
    this.#directors = directors;
  }

  of({ parts }: Spell): TemplateResult {
    const drawn = parts.map((part) => {
      const cached = this.#page.store.read(keyOf(part), FORMAT);
      return cached ? html`<img src=${cached.image} alt="" />` : vectorIconOf(part);
    });
    return html`<span class="spell-icon" data-parts=${parts.length} aria-hidden="true">${drawn}</span>`;
  }

  async generateIfEnabled(part: Part): Promise<void> {
    const { store, messages, refresh } = this.#page;
    const { paintsIcons, director } = this.#directors.settings.options.value;
    const key = keyOf(part);
    if (!paintsIcons || director !== 'gemini' || this.#asked.has(key) || store.all.has(key)) return;
    this.#asked.add(key);
    try {
      const image = await (await this.#directors.load())?.generateIcon?.(
        part,
        AbortSignal.timeout(TIMEOUT_MS),
      );
      if (!image) return;
      store.put(key, encode(FORMAT, { image: await thumbnailOf(image), paintedAtMs: Date.now() }));
      this.#dropOldest();
      refresh();
    } catch (error) {
      messages.say(
        `No icon was painted. ${error instanceof DirectorError ? error.message : 'The image could not be read.'}`,
      );
    }
  }

  #dropOldest(): void {
    const { store } = this.#page;
    const paintedAtMsOf = (key: string) => store.read(key, FORMAT)?.paintedAtMs ?? 0;
    const keys = store.keysUnder(KEY_PREFIX);
    for (const key of keys.sort((a, b) => paintedAtMsOf(b) - paintedAtMsOf(a)).slice(MAX_CACHED))
      store.remove(key);
  }
}

function keyOf({ name, element, tags }: Part): string {
  return KEY_PREFIX + hashState([name, element, tags]);
}

/** Re-encodes the image, so that the stored data is small and known to be a valid image. */
async function thumbnailOf(image: Blob): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PIXELS, height: SIDE_PIXELS });
  canvas.getContext('2d')?.drawImage(await createImageBitmap(image), 0, 0, SIDE_PIXELS, SIDE_PIXELS);
  return canvas.toDataURL('image/webp');
}

function vectorIconOf(part: Part): TemplateResult {
  const tags = part.tags.slice(1);
  const glyphs = tags.map((tag, index) => {
    const strokes = GLYPH_STROKES.filter((_, bit) => TAG_IDS.indexOf(tag) & (1 << bit));
    return svg`<path d="M0-3V3${strokes.join('')}" transform="rotate(${(360 * index) / tags.length}) translate(0 -23.5)" />`;
  });
  return html`
    <svg viewBox="-30 -30 60 60" color=${cssColour(ELEMENT_COLOURS[part.element])}>
      <circle r="29" fill=${isCursed(part) ? '#3a0c18' : '#1c1420'} stroke="currentColor" stroke-width="1.5" />
      <g fill="none" stroke="currentColor" stroke-linecap="round">
        <circle r="18.5" opacity="0.45" /><path d=${BASE_PATHS[baseOf(part)]} opacity="0.6" /><g stroke="#f0dcae" stroke-width="1.3">${glyphs}</g>
      </g>
      <path d=${ELEMENT_PATHS[part.element]} fill="currentColor" fill-rule="evenodd" stroke="#1c1420" stroke-width="2" paint-order="stroke" />
    </svg>
  `;
}
