/**
 * What draws a frame of a world. Each renderer has `prepare`, which is not timed; `submit`, which
 * goes from the world's columns to commands sent; `finish`, which waits for the pixels; and
 * `warmUp`, which is `submit` with next to no pixels.
 */

import { Frame } from '../../../src/engine/render/frame.ts';
import { Renderer } from '../../../src/engine/render/renderer.ts';
import { ENEMY_KINDS, VIEW_HALF_DIAGONAL } from '../../../src/games/crypt/rules/data.ts';
import { layoutRadius } from '../../../src/games/crypt/scenes/layouts.ts';
import { DistantSwarm } from '../../../src/games/crypt/view/distant/distant-swarm.ts';
import { CRYPT_GRAPHICS, enemiesDrawnIn } from '../../../src/games/crypt/view/layers.ts';
import { Picture } from '../../../src/games/crypt/view/picture.ts';
import { VIEW } from './scene.ts';

const PIXELS_PER_UNIT_AT_ZOOM_1 = Math.hypot(VIEW.width, VIEW.height) / 2 / VIEW_HALF_DIAGONAL;
const BAR_UNITS = 7;
const SCENERY = ['rooms', 'props', 'glows', 'crystals', 'lights'];

/** Each kind's place in the peers' atlas: as large as our own quad, HP bar included, and a pixel at least. */
function spritesAt(zoom) {
  const pixelsOf = (units) => Math.max(1, Math.round(units * PIXELS_PER_UNIT_AT_ZOOM_1 * zoom));
  return ENEMY_KINDS.map(({ radius }, kind) => ({
    left: kind * 64,
    width: pixelsOf(2 * radius),
    height: pixelsOf(2 * radius + BAR_UNITS),
  }));
}

function createCanvas(size = VIEW) {
  return Object.assign(document.createElement('canvas'), size);
}

function drawAtlas(sprites) {
  const atlas = createCanvas({ width: 128, height: 64 });
  const context = atlas.getContext('2d');
  for (const { left, width, height } of sprites) {
    context.fillStyle = left === 0 ? '#965cee' : '#d05c7a';
    context.fillRect(left, 0, width, 4);
    context.beginPath();
    context.arc(left + width / 2, height - width / 2, width / 2, 0, 2 * Math.PI);
    context.fill();
  }
  return atlas;
}

/** Visits the top left pixel of each enemy's sprite that is on screen. */
function forEachOnScreen({ enemies }, zoom, visit) {
  const sprites = spritesAt(zoom);
  const pixelsPerUnit = PIXELS_PER_UNIT_AT_ZOOM_1 * zoom;
  const { x, y, kind } = enemies.table.columns;
  for (let row = 0, end = enemies.table.length; row < end; row++) {
    const { width, height } = sprites[kind[row]];
    const left = VIEW.width / 2 + x[row] * pixelsPerUnit - width / 2;
    const top = VIEW.height / 2 + y[row] * pixelsPerUnit + width / 2 - height;
    if (left > -width && left < VIEW.width && top > -height && top < VIEW.height) visit(left, top, kind[row]);
  }
}

function inOnePixel(gl, draw) {
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(0, 0, 1, 1);
  draw();
  gl.disable(gl.SCISSOR_TEST);
}

/** By default this is the whole picture, with the rooms, the glows and the player as well as the enemies. */
function ours(zoom = 1, { cullsHidden = true, skipped = [] } = {}) {
  const canvas = createCanvas();
  const renderer = new Renderer(canvas, CRYPT_GRAPHICS.layers);
  renderer.skippedLayers = new Set(skipped);
  const frame = new Frame(CRYPT_GRAPHICS);
  let picture = null;
  Object.assign(frame.camera, { pixelWidth: VIEW.width, pixelHeight: VIEW.height, zoom });
  // Half way between ticks, so that interpolation is paid for.
  frame.lagTicks = 0.5;
  // An empty frame paints the sheet of props, which the warm-up's scissor would cut off.
  frame.camera.lookAt(0, 0, VIEW.width / 2 / PIXELS_PER_UNIT_AT_ZOOM_1);
  renderer.submit(frame);
  function pack(world) {
    frame.clear();
    picture.draw(world, frame, { cullsHidden, showsSwarm: true });
  }
  function submit(world) {
    pack(world);
    renderer.submit(frame);
  }
  return {
    renderer,
    begin(world) {
      picture = new Picture(world.seed, undefined, new DistantSwarm());
    },
    react: (world) => picture.react(world),
    pack,
    submit,
    warmUp: (world) => inOnePixel(canvas.getContext('webgl2'), () => submit(world)),
    finish: () => renderer.finish(),
    sprites: () => frame.sprites.blobs.count,
    inDensity: () => enemiesDrawnIn(frame, renderer) - frame.sprites.blobs.count,
  };
}

async function pixi(zoom) {
  const sprites = spritesAt(zoom);
  const { Particle, ParticleContainer, Rectangle, Texture, WebGLRenderer } = await import('pixi.js');
  const renderer = new WebGLRenderer();
  await renderer.init({ ...VIEW, canvas: createCanvas(), background: '#0a0c16', antialias: false });
  const { source } = Texture.from(drawAtlas(sprites));
  const textures = sprites.map(
    ({ left, width, height }) => new Texture({ source, frame: new Rectangle(left, 0, width, height) }),
  );
  const container = new ParticleContainer({ dynamicProperties: { position: true } });
  const particles = container.particleChildren;
  const { gl } = renderer;
  const finish = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return {
    // PixiJS is spared the cost of a changing cast: its static buffers are rebuilt here, untimed.
    prepare(world) {
      let count = 0;
      forEachOnScreen(world, zoom, (_left, _top, kind) => {
        particles[count] ??= new Particle(textures[kind]);
        particles[count++].texture = textures[kind];
      });
      particles.length = count;
      container.update();
      inOnePixel(gl, () => renderer.render(container));
      finish();
    },
    warmUp(world) {
      inOnePixel(gl, () => this.submit(world));
    },
    submit(world) {
      let count = 0;
      forEachOnScreen(world, zoom, (left, top) => {
        const particle = particles[count++];
        particle.x = left;
        particle.y = top;
      });
      renderer.render(container);
    },
    finish,
    sprites: () => particles.length,
  };
}

function canvas2d(zoom) {
  const sprites = spritesAt(zoom);
  const context = createCanvas().getContext('2d', { alpha: false });
  const atlas = drawAtlas(sprites);
  let count = 0;
  return {
    submit(world) {
      count = 0;
      context.fillStyle = '#0a0c16';
      context.fillRect(0, 0, VIEW.width, VIEW.height);
      forEachOnScreen(world, zoom, (x, y, kind) => {
        const { left, width, height } = sprites[kind];
        // Whole pixels, as MDN advises for speed.
        context.drawImage(atlas, left, 0, width, height, Math.floor(x), Math.floor(y), width, height);
        count++;
      });
    },
    warmUp(world) {
      context.translate(2 * VIEW.width, 0);
      this.submit(world);
      context.resetTransform();
    },
    finish: () => context.getImageData(0, 0, 1, 1),
    sprites: () => count,
  };
}

/** In whole, it is that at which the swarm just fits the view. */
export function zoomOf(scene, enemies) {
  if (scene !== 'whole') return 1;
  return Math.min(
    1,
    VIEW.height /
      2 /
      PIXELS_PER_UNIT_AT_ZOOM_1 /
      (layoutRadius('spread', enemies) + ENEMY_KINDS.at(-1).radius),
  );
}

export const RENDERERS = {
  ours,
  // These two draw the same picture as the peers, which is the enemies on a plain ground.
  swarmOnly: (zoom) => ours(zoom, { skipped: SCENERY }),
  unculled: (zoom) => ours(zoom, { skipped: SCENERY, cullsHidden: false }),
  pixi,
  canvas2d,
};
