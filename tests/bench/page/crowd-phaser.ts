/**
 * A simulation peer: Phaser's Arcade physics, headless, with bare circular bodies and no sprites to slow it.
 */

import { ENEMY_KINDS, PLAYER, SHOT } from '../../../src/games/crypt/rules/data.ts';
import { COOLDOWN_TICKS } from './peer-game.ts';

export async function phaserCrowd({ knobs }) {
  const { default: Phaser } = await import('phaser');
  // Phaser's docs advise against the tree for thousands of moving bodies. It pays only for a barrage of
  // queries.
  const arcade = { useTree: knobs.barrage, fixedStep: false };
  const { physics, game } = await new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  physics.disableUpdate();
  const { world } = physics;
  const origin = { x: 0, y: 0 };
  const records = new Map();
  const overlapping = (x, y, radius) => physics.overlapCirc(x, y, radius).filter((body) => body.enable);

  return {
    add(x, y, kind) {
      const { radius, hp, speed } = ENEMY_KINDS[kind];
      const body = physics.add.body(x - radius, y - radius, 2 * radius, 2 * radius).setCircle(radius);
      records.set(body, { serial: records.size, hp, speed, readyTick: 0 });
    },
    move() {
      for (const [{ center, velocity }, { speed }] of records) {
        const pace = speed / Math.max(center.length(), speed / 60);
        velocity.set(-center.x * pace, -center.y * pace);
      }
      world.update(0, 1000 / 60);
      world.postUpdate();
    },
    nearest(range) {
      const center = physics.closest(origin)?.center;
      return center?.length() <= range ? center : null;
    },
    strike(x, y, damage) {
      const bodies = overlapping(x, y, SHOT.radius);
      if (bodies.length === 0) return null;
      const body = bodies.reduce((a, b) => (records.get(a).serial < records.get(b).serial ? a : b));
      const record = records.get(body);
      record.hp -= damage;
      if (record.hp <= 0) world.disableBody(body);
      return { x: body.center.x, y: body.center.y, died: record.hp <= 0 };
    },
    touchPlayer(tick) {
      let blows = 0;
      for (const body of overlapping(0, 0, PLAYER.radius)) {
        const record = records.get(body);
        if (record.readyTick > tick) continue;
        record.readyTick = tick + COOLDOWN_TICKS;
        blows++;
      }
      return blows;
    },
    dispose: () => game.destroy(true),
  };
}
