import { expect, test } from './fixtures.ts';

test.use({ shadesPixels: true, viewport: { width: 1280, height: 720 } });

const BACKGROUND = [10, 12, 22];
const EMPTY_SCENE = { layout: 'pile', pilot: 'still', enemies: 0 };

/** Opens the lab, and gives the page `drawOnly`, which draws some passes at a zoom, after any `alter`, and reads the canvas back. */
async function stageScenery(game, knobs = EMPTY_SCENE) {
  await game.stageLab(knobs);
  await game.page.evaluate(() => {
    window.drawOnly = (passes, zoom, alter = () => {}) => {
      lab.change({ zoom });
      cryptShuffle.draw();
      const { renderer, frame } = stage.display;
      alter(frame);
      renderer.submit(frame);
      renderer.redraw(frame, passes);
      const { gl } = renderer;
      const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
      const bytes = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      const { pixelsPerUnit } = frame.camera;
      /** In pixels from the middle, with +y down. */
      const at = (x, y) => {
        const offset = 4 * (Math.floor(height / 2 - y) * width + Math.floor(width / 2 + x));
        return [...bytes.subarray(offset, offset + 3)];
      };
      return { bytes, at, pixelsPerUnit };
    };
    window.drawSprite = (layer, sprite, zoom) =>
      drawOnly([layer], zoom, (frame) => {
        frame.clear();
        frame.sprites[layer].put(sprite);
      });
    window.mostApart = (first, second) =>
      first.reduce((most, level, index) => Math.max(most, Math.abs(level - second[index])), 0);
  });
}

test('a wall’s outline is smoothed into the background, with no dark fringe', async ({ page, game }) => {
  await stageScenery(game);
  const edges = await page.evaluate(() =>
    [0.3, 0.5, 0.7, 1, 1.3, 2].map((zoom) => {
      const { at, pixelsPerUnit } = drawOnly(['rooms'], zoom);
      // The first room is 9 flagstones wide, and its wall 8 units thick.
      const outline = 152 * pixelsPerUnit;
      const [inside, across, outside] = [-1, 0, 1].map((step) => at(outline + step, 16 * pixelsPerUnit));
      return { covered: outline % 1, inside, across, outside };
    }),
  );
  for (const { covered, inside, across, outside } of edges) {
    expect(outside).toEqual(BACKGROUND);
    expect(inside[2]).toBeGreaterThan(70);
    expect(Math.abs((across[2] - outside[2]) / (inside[2] - outside[2]) - covered)).toBeLessThan(0.1);
  }
});

test('far away, rooms fade to the background', async ({ page, game }) => {
  await stageScenery(game);
  const contrasts = await page.evaluate(() =>
    [0.026, 0.019, 0.0128].map((zoom) =>
      mostApart(drawOnly(['rooms'], zoom).bytes, drawOnly([], zoom).bytes),
    ),
  );
  expect(contrasts[0]).toBeGreaterThan(1.5 * contrasts[1]);
  expect(contrasts[1]).toBeGreaterThan(10);
  expect(contrasts[2]).toBeLessThanOrEqual(1);
});

test('no prop reaches beyond the size that it is given', async ({ page, game }) => {
  await stageScenery(game);
  const props = await page.evaluate(() => {
    // A floor's colour, on which a shadow shows.
    const floor = [23, 27, 50];
    stage.display.frame.background = floor.map((level) => level / 255);
    return Object.entries(PROP_QUADS).map(([name, { sheetX, halfWidth, halfHeight }]) => {
      const { bytes, at, pixelsPerUnit } = drawSprite(
        'props',
        { sheetX, halfWidth, halfHeight, opacity: 1 },
        4,
      );
      // The last pixels inside the quad.
      const [right, bottom] = [halfWidth, halfHeight].map(
        (half) => Math.floor(half * pixelsPerUnit - 0.1) + 0.5,
      );
      const border = [];
      for (let x = -right; x <= right; x++) border.push(at(x, -bottom), at(x, bottom));
      for (let y = -bottom; y <= bottom; y++) border.push(at(-right, y), at(right, y));
      return {
        name,
        isSeen: bytes.some((level, index) => index % 4 === 2 && level > floor[2] + 10),
        step: Math.max(...border.map((colour) => mostApart(colour, floor))),
      };
    });
  });
  expect(props).toHaveLength(9);
  expect(props.filter(({ isSeen, step }) => !isSeen || step > 2)).toEqual([]);
});

for (const [name, zoom] of [
  ['from afar', 0.2],
  ['at the usual scale', 1],
  ['close up', 1.6],
]) {
  test(`a prop’s edge, ${name}, lies within a sixth of a pixel of its place`, async ({ page, game }) => {
    await stageScenery(game);
    const errors = await page.evaluate((zoom) => {
      const { sheetX, halfWidth, halfHeight } = PROP_QUADS.POST;
      const { pixelsPerUnit } = drawOnly([], zoom);
      return Array.from({ length: 20 }, (_, step) => {
        const shift = step / 20;
        const sprite = { x: shift / pixelsPerUnit, sheetX, halfWidth, halfHeight, opacity: 1 };
        const [onWhite, onBlack] = [1, 0].map((level) => {
          stage.display.frame.background = [level, level, level];
          return drawSprite('props', sprite, zoom).at;
        });
        // The sum of the pixels' coverage is the position of the edge.
        let edge = 0;
        for (let x = 0.5; x < 40; x++) edge += 1 - (onWhite(x, 0)[0] - onBlack(x, 0)[0]) / 255;
        return Math.abs(edge - (8 * pixelsPerUnit + shift));
      });
    }, zoom);
    // The rasteriser adds up to 1/32, because it puts corners on sixteenths of a pixel. Rounding the colours adds a little.
    expect(Math.max(...errors)).toBeLessThan(1 / 6 + 1 / 32 + 0.01);
  });
}

test('a mark on the floor keeps its brightness as it crosses a pixel', async ({ page, game }) => {
  await stageScenery(game);
  const deviations = await page.evaluate(() => {
    stage.display.frame.background = [1, 1, 1];
    const near = Array.from({ length: 144 }, (_, index) => [
      (index % 12) - 5.5,
      Math.floor(index / 12) - 5.5,
    ]);
    return [PROP_QUADS.SPECK, PROP_QUADS.CROSS].flatMap(({ sheetX, halfWidth, halfHeight }) =>
      [0.5, 1].map((zoom) => {
        const totals = Array.from({ length: 24 }, (_, step) => {
          const sprite = {
            x: (step * 0.755 + 0.3) % 1.6,
            y: (step * 0.57 + 0.1) % 1.6,
            sheetX,
            halfWidth,
            halfHeight,
            opacity: 1,
          };
          const { at } = drawSprite('props', sprite, zoom);
          return near.reduce((sum, [x, y]) => sum + 255 - at(x, y)[0], 0);
        });
        const mean = totals.reduce((sum, total) => sum + total) / totals.length;
        return totals.reduce((sum, total) => sum + Math.abs(total / mean - 1), 0) / totals.length;
      }),
    );
  });
  expect(Math.max(...deviations)).toBeLessThan(0.025);
});

test('props look the same whichever scale came before', async ({ page, game }) => {
  await stageScenery(game);
  const apart = await page.evaluate(() => {
    const after = (earlier) => [0.5, earlier, 1.4].map((zoom) => drawOnly(['props'], zoom).bytes).at(-1);
    return [1.3, 1.6, 3].map((earlier) => mostApart(after(earlier), after(0.5)));
  });
  expect(apart).toEqual([0, 0, 0]);
});

test('a glow of any strength fades out with no step where its quad ends', async ({ page, game }) => {
  await stageScenery(game);
  const errors = await page.evaluate(() => {
    stage.display.frame.background = [0, 0, 0];
    return [0, 0.003, 0.04, 0.24, 0.9].map((strength) => {
      const { at, pixelsPerUnit } = drawSprite('glows', { radius: 200, strength }, 1);
      const row = Array.from({ length: 300 }, (_, x) => x + 0.5);
      const wholeGlow = row.map((x) => {
        const light = Math.max(0, 1 - (x / pixelsPerUnit / 200) ** 2) ** 3;
        return 255 * strength * light * (0.4 + 0.6 * light ** 2);
      });
      return mostApart(
        row.map((x) => at(x, 0)[2]),
        wholeGlow,
      );
    });
  });
  expect(Math.max(...errors)).toBeLessThan(1);
});
