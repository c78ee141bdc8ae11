import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true });

/** Draws the present tick as each kind of renderer would, and compares the software's pictures with the GPU's. */
function compareTunings() {
  const { renderer, frame } = stage.display;
  cryptShuffle.draw();
  const { width, height } = renderer.gl.canvas;
  const layers = Object.fromEntries(Object.entries(frame.sprites).map(([name, { layer }]) => [name, layer]));
  const [gpu, swiftShader, llvmpipe] = ['Apple M2', 'SwiftShader Device', 'llvmpipe (LLVM 15)'].map(
    (name) => {
      class Named extends renderer.constructor {
        get name() {
          return name;
        }
      }
      const other = new Named(Object.assign(document.createElement('canvas'), { width, height }), layers);
      const { gl } = other;
      // Paints the sheet, which is a draw call too.
      other.submit(frame);
      const used = { flat: false, blobIndices: 0, flushedBefore: [] };
      let isFlushed = false;
      gl.flush = () => (isFlushed = true);
      other.observer = {
        beginPass(pass) {
          if (isFlushed) used.flushedBefore.push(pass);
          isFlushed = false;
          gl.drawElementsInstanced = (mode, count, ...rest) => {
            WebGL2RenderingContext.prototype.drawElementsInstanced.call(gl, mode, count, ...rest);
            if (pass !== 'blobs') return;
            used.blobIndices = count / Math.min(1024, frame.sprites.blobs.count);
            const [shader] = gl.getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM));
            used.flat = gl.getShaderSource(shader).includes('#define FLAT flat');
          };
        },
        endPass() {},
      };
      other.submit(frame);
      const bytes = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return { bytes, used };
    },
  );
  let [apart, lit] = [0, 0];
  for (let at = 0; at < gpu.bytes.length; at++) {
    const level = gpu.bytes[at];
    apart = Math.max(apart, Math.abs(level - swiftShader.bytes[at]), Math.abs(level - llvmpipe.bytes[at]));
    if (at % 4 === 0 && level > 90) lit++;
  }
  return {
    apart,
    litShare: lit / width / height,
    used: [gpu, swiftShader, llvmpipe].map(({ used }) => used),
  };
}

for (const [name, viewport, knobs] of [
  ['whole', { width: 1280, height: 720 }, { enemies: 1000, barrage: true }],
  ['cut to slivers', { width: 391, height: 843 }, { enemies: 50_000 }],
  ['a few pixels wide', { width: 640, height: 360 }, { enemies: 4000, zoom: 0.35 }],
  ['500 pixels wide', { width: 3840, height: 2160 }, { enemies: 3000, zoom: 4, bruteShare: 0.9 }],
]) {
  test(`what is tuned for software changes no colour by more than rounding, with blobs that are ${name}`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize(viewport);
    await game.stageLab({ layout: 'pile', pilot: 'still', ...knobs });
    await game.advance(5);
    const { apart, litShare, used } = await page.evaluate(compareTunings);
    expect(used).toEqual([
      { flat: false, blobIndices: 6, flushedBefore: [] },
      { flat: true, blobIndices: 3, flushedBefore: [] },
      // A close-up has too few blobs for a flush.
      { flat: true, blobIndices: 6, flushedBefore: knobs.zoom === 4 ? [] : ['blobs'] },
    ]);
    expect(litShare).toBeGreaterThan(0.05);
    expect(apart).toBeLessThanOrEqual(1);
  });
}
