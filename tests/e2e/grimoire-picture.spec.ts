import { TILESETS } from '../../src/games/grimoire/rules/tilesets.ts';
import { expect, test } from './fixtures.ts';

// Pixels are shaded from the start, because the first frame paints the sprite sheets.
test.use({ shadesPixels: true });

/**
 * Positions in tiles from the Seeker, all on the side that the HUD leaves free. A hazard or a wall covers two
 * tiles by two from its position.
 */
const PLACES = {
  hazard: [-5, -1],
  wall: [4, -1],
  prop: [2, -4],
  enemy: [-2, -3],
  dart: [0, -3],
  page: [-3, 2],
};
const HOME = { column: 30, row: 10 };

/**
 * Stages an open floor with one of each thing. Returns a function that gives the grey level, from 0 to 255,
 * at an offset in world units from a tile's corner.
 */
async function greysOf(game, tileset) {
  const camera = await game.page.evaluate(
    ({ tileset, PLACES, HOME }) => {
      world.manifest = {
        ...world.manifest,
        tileset,
        enemy_spawns: [{ archetype: 'tank_brute', count: 1, modifiers: [] }],
      };
      tools.enterFloor(world);
      const tiles = world.walls.tiles.map(() => 0);
      const fill = ([x, y], side, kind) => {
        for (let row = HOME.row + y; row < HOME.row + y + side; row++)
          tiles.fill(kind, 80 * row + HOME.column + x, 80 * row + HOME.column + x + side);
      };
      fill(PLACES.hazard, 2, 2);
      fill(PLACES.wall, 2, 1);
      fill(PLACES.prop, 1, 3);
      world.walls = { ...world.walls, tiles };
      cryptShuffle.advance(1);

      const centreOf = ([x, y]) => ({ x: 16 * (HOME.column + x + 0.5), y: 16 * (HOME.row + y + 0.5) });
      Object.assign(world.seeker, centreOf([0, 0]), { lastX: centreOf([0, 0]).x, lastY: centreOf([0, 0]).y });
      const { x, y } = centreOf(PLACES.enemy);
      for (const [name, value] of Object.entries({ x, y, lastX: x, lastY: y }))
        world.enemies.columns[name][0] = value;
      world.darts.fire(centreOf(PLACES.dart), { x: 1, y: 0 }, { speed: 0, damage: 0, radius: 3, ticks: 9 });
      cryptShuffle.draw();
      const { camera } = stage.display.frame;
      return { x: camera.x, y: camera.y, pixelsPerUnit: camera.pixelsPerUnit };
    },
    { tileset, PLACES, HOME },
  );
  const { at } = await game.pixels();
  return ([column, row], x, y) => {
    const [red, green, blue] = at(
      640 + (16 * (HOME.column + column) + x - camera.x) * camera.pixelsPerUnit,
      360 + (16 * (HOME.row + row) + y - camera.y) * camera.pixelsPerUnit,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
}

test('in grey, each tileset keeps the Seeker, enemies, shots, hazards, props and walls apart, and a hazard on its tiles', async ({
  game,
  page,
}) => {
  await game.stageCompanion('grimoire');
  await game.button('Open the book').click();
  await page.addStyleTag({ content: '.hud-overlay { display: none }' });
  for (const tileset of TILESETS) {
    const greyAt = await greysOf(game, tileset);
    const paper = greyAt(PLACES.page, 8, 1);
    const wall = greyAt(PLACES.wall, 12, 16);
    const hazard = greyAt(PLACES.hazard, 16, 16);
    const aroundHazard = greyAt(PLACES.hazard, 39, 16);
    const range = (place, y) => {
      const greys = Array.from({ length: 20 }, (_, step) => greyAt(place, 3 + step / 2, y));
      return Math.max(...greys) - Math.min(...greys);
    };
    const meanOf = (place, y) => [4, 6, 8, 10, 12].reduce((sum, x) => sum + greyAt(place, x, y), 0) / 5;
    const isBetween = (grey, min, max) => grey > min && grey < max;
    const checks = {
      'the Seeker is the lightest': greyAt([0, 0], 5.5, 11) > Math.max(240, paper + 40),
      'an enemy is black': greyAt(PLACES.enemy, 8, 7) < 25,
      'a shot is white inside black': greyAt(PLACES.dart, 8, 8) > 240 && greyAt(PLACES.dart, 8, 11.3) < 60,
      'a wall is far darker than the paper': wall < 0.35 * paper,
      'a hazard is between them': hazard > 1.5 * wall && hazard < 0.75 * aroundHazard,
      'a hazard reaches its edge': greyAt(PLACES.hazard, 31, 16) < 0.75 * aroundHazard,
      'and its corner': greyAt(PLACES.hazard, 29, 29) < 0.8 * aroundHazard,
      'and fades beyond it': greyAt(PLACES.hazard, 35.5, 16) > 0.8 * aroundHazard,
      'a prop is neither black nor white': isBetween(meanOf(PLACES.prop, 10), 60, 190),
      'and stands out from the paper':
        range(PLACES.prop, 15.7) > 30 || meanOf(PLACES.prop, 15.7) < 0.7 * paper,
      'the paper is quiet': range(PLACES.page, 9) < 40,
    };
    expect
      .soft({ tileset, failed: Object.keys(checks).filter((name) => !checks[name]) })
      .toEqual({ tileset, failed: [] });
  }
});
