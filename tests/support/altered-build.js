// A copy of the built site that runs one more script, for `profile --against`.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SITE = new URL('../../dist', import.meta.url);

export function alteredBuild(folder, script, argument = undefined) {
  cpSync(SITE, folder, { recursive: true });
  const page = join(folder, 'index.html');
  const tag = `<script>(${script})(${JSON.stringify(argument)})</script>`;
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<head>', () => `<head>${tag}`),
  );
  return folder;
}

/** Makes each frame this much slower, by waiting in the one `clear` call of the frame. */
export function slowFramesBy(ms) {
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    for (const endMs = performance.now() + ms; performance.now() < endMs; );
    clear.call(this, mask);
  };
}

/** Replaces a piece of the built shaders' text, as an edit to their source would. */
export function editShaders([piece, replacement]) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.replace(piece, replacement));
  };
}
