import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true });

/** Draws the present tick's blobs by SwiftShader's mesh and by a GPU's, and compares them. */
function compareMeshes() {
  const { renderer, frame } = stage.display;
  cryptShuffle.draw();
  const { width, height } = renderer.gl.canvas;
  class OnGpu extends renderer.constructor {
    get name() {
      return 'a GPU';
    }
  }
  const layers = { blobs: frame.sprites.blobs.layer };
  const [clipped, plain] = [renderer.constructor, OnGpu].map((Renderer) => {
    const other = new Renderer(Object.assign(document.createElement('canvas'), { width, height }), layers);
    const { gl } = other;
    let indices = 0;
    gl.drawElementsInstanced = (mode, count, ...rest) => {
      indices = count;
      WebGL2RenderingContext.prototype.drawElementsInstanced.call(gl, mode, count, ...rest);
    };
    other.submit(frame);
    const bytes = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return { bytes, indices };
  });
  let [apart, lit] = [0, 0];
  for (let at = 0; at < plain.bytes.length; at++) {
    apart = Math.max(apart, Math.abs(plain.bytes[at] - clipped.bytes[at]));
    if (at % 4 === 0 && plain.bytes[at] > 60) lit++;
  }
  return { apart, litShare: lit / width / height, indexShare: clipped.indices / plain.indices };
}

for (const [name, viewport, knobs] of [
  ['whole', { width: 1280, height: 720 }, { enemies: 1000 }],
  ['cut to slivers', { width: 391, height: 843 }, { enemies: 50_000 }],
  ['a few pixels wide', { width: 640, height: 360 }, { enemies: 4000, zoom: 0.35 }],
  ['500 pixels wide', { width: 3840, height: 2160 }, { enemies: 3000, zoom: 4, bruteShare: 0.9 }],
]) {
  test(`blobs that are ${name} look the same as one clipped triangle and as two`, async ({ page, game }) => {
    await page.setViewportSize(viewport);
    await game.stageLab({ layout: 'pile', pilot: 'still', ...knobs });
    await game.advance(5);
    const { apart, litShare, indexShare } = await page.evaluate(compareMeshes);
    expect(indexShare).toBe(0.5);
    expect(litShare).toBeGreaterThan(0.05);
    expect(apart).toBeLessThanOrEqual(1);
  });
}
