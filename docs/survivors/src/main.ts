/** Starts the game, reads the controls, and plays 60 ticks a second at any frame rate. */

import { Application, Assets, type Spritesheet } from 'pixi.js';
import { Game } from './game.ts';
import { createPicture } from './picture.ts';

const TICK_MS = 1000 / 60;

const keys = new Set<string>();
let pointer = { x: 0, y: 0 };
addEventListener('keydown', ({ code }) => keys.add(code));
addEventListener('keyup', ({ code }) => keys.delete(code));
addEventListener('blur', () => keys.clear());
for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
  addEventListener(type, ({ buttons, x, y }) => {
    pointer = buttons ? { x: x - innerWidth / 2, y: y - innerHeight / 2 } : { x: 0, y: 0 };
  });
const held = (...codes: string[]) => Number(codes.some((code) => keys.has(code)));

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true });
  document.body.prepend(app.canvas);
  const game = new Game();
  const picture = createPicture(game, await Assets.load<Spritesheet>('atlas.json'));
  app.stage.addChild(picture.stage);

  const { enemies, knight, shrine } = game;
  const [status] = document.getElementsByTagName('output');
  let before = { ...knight };
  let dueMs = 0;
  app.ticker.add(({ deltaMS }) => {
    for (dueMs += deltaMS; dueMs >= TICK_MS && !game.isOver; dueMs -= TICK_MS) {
      before = { ...knight };
      game.step(
        pointer.x || held('KeyD', 'ArrowRight') - held('KeyA', 'ArrowLeft'),
        pointer.y || held('KeyS', 'ArrowDown') - held('KeyW', 'ArrowUp'),
      );
    }
    picture.draw(app.screen.width, app.screen.height, before, Math.min(1, dueMs / TICK_MS));
    const [knightHp, shrineHp] = [knight, shrine].map(({ hp }) => Math.max(0, Math.ceil(hp)));
    status.value = `Knight ${knightHp} · Shrine ${shrineHp} · ${game.kills} kills · ${enemies.count} enemies
      ${game.isOver ? 'The swarm has won. Reload to play again.' : 'Guard the shrine. Use WASD, or press and hold.'}`;
  });
}

start();
