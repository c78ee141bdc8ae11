import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true, viewport: { width: 704, height: 416 } });

/**
 * GLSL lets a quotient be 2.5 units in the last place too small. SwiftShader divides exactly, so these macros give
 * `floor`, `fract` and `mod` the results that they would have on a GPU which does not.
 */
const LOW_QUOTIENTS = `
#define floor(value) floor((value) * (1.0 - 3e-7))
#define fract(value) ((value) - floor(value))
#define mod(value, size) ((value) - (size) * floor((value) / (size)))
`;

for (const id of ['crypt', 'typerogue', 'bit', 'grimoire']) {
  test(`${id} draws the same picture on a GPU that divides inexactly`, async ({ page, game }) => {
    const draw = async () => {
      await (id === 'crypt' ? game.stageLab({ layout: 'pile', enemies: 200 }) : game.stageCompanion(id));
      await page.addStyleTag({
        content: 'body * { visibility: hidden !important } canvas { visibility: visible !important }',
      });
      return new Uint32Array(Uint8Array.from((await game.pixels()).data).buffer);
    };
    const exact = await draw();
    await page.addInitScript((macros) => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
        window.hasAlteredShaders = true;
        shaderSource.call(this, shader, source.replace('\n', macros));
      };
    }, LOW_QUOTIENTS);
    const inexact = await draw();

    expect(await page.evaluate(() => window.hasAlteredShaders)).toBe(true);
    expect(new Set(exact).size).toBeGreaterThan(100);
    // A smooth gradient may cross a step in a stray pixel. A grid that shifts changes whole lines.
    expect(exact.filter((colour, pixel) => colour !== inexact[pixel]).length).toBeLessThan(100);
  });
}
