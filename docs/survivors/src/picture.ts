/** Draws a game with PixiJS, from one sprite atlas. */

import { VisibleBodies } from 'crypt-shuffle/swarm';
import { Container, Graphics, Particle, ParticleContainer, type Spritesheet, TilingSprite } from 'pixi.js';
import { BLAST, type Game, KINDS } from './game.ts';

/** A sprite is larger than its body, so the view must reach this far beyond the screen. */
const MARGIN = 60;

export function createPicture(game: Game, { textures }: Spritesheet) {
  const { enemies, knight, shrine } = game;
  const visible = new VisibleBodies(enemies, { sortByY: true });
  const floor = new TilingSprite({ texture: textures.floor });
  const sprites = new ParticleContainer({ dynamicProperties: { position: true, uvs: true, vertex: true } });
  const blast = new Graphics()
    .circle(0, 0, BLAST.radius)
    .fill('#ffe9a830')
    .stroke({ color: '#ffe9a8', width: 5 });
  const world = new Container({ children: [sprites, blast] });
  const pool: Particle[] = [];

  function put(name: string, x: number, y: number): void {
    const index = sprites.particleChildren.length;
    pool[index] ??= new Particle({ texture: textures[name], anchorX: 0.5, anchorY: 0.7 });
    const sprite = pool[index];
    sprite.texture = textures[name];
    sprite.x = x;
    sprite.y = y;
    sprites.particleChildren.push(sprite);
  }

  /** `alpha` is how far the frame is from `before`, where the knight was a tick ago, to the present. */
  function draw(width: number, height: number, before: { x: number; y: number }, alpha: number): void {
    const x = before.x + (knight.x - before.x) * alpha;
    const y = before.y + (knight.y - before.y) * alpha;
    const [left, top] = [x - width / 2, y - height / 2];
    world.position.set(-left, -top);
    floor.setSize(width, height);
    floor.tilePosition.set(-left, -top);

    // The enemies come sorted by y, so a nearer sprite covers a further sprite. The heroes are merged in.
    visible.update(left - MARGIN, top - MARGIN, left + width + MARGIN, top + height + MARGIN, alpha);
    const heroes = [
      { name: 'knight', x, y },
      { name: 'shrine', ...shrine },
    ].sort((a, b) => a.y - b.y);
    sprites.particleChildren.length = 0;
    let next = 0;
    const putEnemiesAbove = (limit: number) => {
      for (; next < visible.count && visible.y[next] < limit; next++)
        put(KINDS[enemies.get(visible.rows[next], 'kind')].name, visible.x[next], visible.y[next]);
    };
    for (const hero of heroes) {
      putEnemiesAbove(hero.y);
      put(hero.name, hero.x, hero.y);
    }
    putEnemiesAbove(Number.POSITIVE_INFINITY);
    sprites.update();

    const blastAge = (enemies.tick % BLAST.everyTicks) + alpha;
    blast.position.set(x, y);
    blast.scale = Math.min(1, 0.4 + blastAge / 6);
    blast.alpha = Math.max(0, 1 - blastAge / 16);
  }

  return { stage: new Container({ children: [floor, world] }), draw };
}
