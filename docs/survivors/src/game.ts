/** The rules: a knight and a shrine against a swarm. This file knows nothing about drawing. */

import { move, NO_ROW, PUSH_COLUMNS, push, Swarm } from 'crypt-shuffle/swarm';

/** A speed is in units per tick, and there are 60 ticks in a second. */
export const KINDS = [
  { name: 'bat', radius: 9, speed: 1.6, hp: 1, knockback: 90, share: 0.3 },
  { name: 'slime', radius: 13, speed: 0.9, hp: 2, knockback: 60, share: 0.67 },
  { name: 'ogre', radius: 26, speed: 0.6, hp: 10, knockback: 25, share: 0.03 },
];
export const BLAST = { radius: 150, everyTicks: 45 };
const KNIGHT_SPEED = 2.4;
const MAX_ENEMIES = 20_000;

export class Game {
  readonly enemies = new Swarm({ kind: Uint8Array, hp: Float32Array, ...PUSH_COLUMNS });
  readonly knight = { x: 0, y: 60, radius: 14, hp: 100 };
  readonly shrine = { x: -160, y: 0, radius: 30, hp: 100 };
  kills = 0;

  constructor() {
    for (let count = 0; count < 2000; count++) this.#spawn(400, 1100);
  }

  get isOver(): boolean {
    return this.knight.hp <= 0 || this.shrine.hp <= 0;
  }

  /** Plays one tick. The knight walks in the direction of (`x`, `y`). */
  step(x: number, y: number): void {
    const { enemies, knight, shrine } = this;
    const length = Math.hypot(x, y) || 1;
    knight.x += (x / length) * KNIGHT_SPEED;
    knight.y += (y / length) * KNIGHT_SPEED;

    // Each enemy walks toward the nearer target, and no enemy walks through another.
    move(enemies, [knight, shrine]);

    for (const target of [knight, shrine])
      target.hp -= 0.01 * enemies.inCircle(target.x, target.y, target.radius).count;
    if (enemies.tick % BLAST.everyTicks === 0) this.#blast();
    // The shrine burns the enemy that is nearest to it.
    const nearest = enemies.nearest(shrine.x, shrine.y, 100);
    if (nearest !== NO_ROW) this.#hurt(nearest, 0.4);
    for (let count = 0; count < 3 && enemies.count < MAX_ENEMIES; count++) this.#spawn(1400, 2400);
  }

  /** Hurts every enemy around the knight, and throws the survivors back. */
  #blast(): void {
    const { enemies, knight } = this;
    for (const row of enemies.inCircle(knight.x, knight.y, BLAST.radius)) {
      const angle = Math.atan2(enemies.yOf(row) - knight.y, enemies.xOf(row) - knight.x);
      const { knockback } = KINDS[enemies.get(row, 'kind')];
      push(enemies, row, Math.cos(angle) * knockback, Math.sin(angle) * knockback);
      this.#hurt(row, 1);
    }
  }

  #hurt(row: number, damage: number): void {
    const hp = this.enemies.get(row, 'hp') - damage;
    this.enemies.set(row, 'hp', hp);
    if (hp > 0) return;
    this.enemies.remove(row);
    this.kills++;
  }

  /** Adds an enemy of a random kind, between two distances from the knight. */
  #spawn(nearest: number, furthest: number): void {
    let kind = 0;
    for (let draw = Math.random(); kind < KINDS.length - 1 && draw > KINDS[kind].share; kind++)
      draw -= KINDS[kind].share;
    const angle = Math.random() * 2 * Math.PI;
    const distance = nearest + Math.random() * (furthest - nearest);
    const x = this.knight.x + Math.cos(angle) * distance;
    const y = this.knight.y + Math.sin(angle) * distance;
    const row = this.enemies.add(x, y, KINDS[kind].radius, KINDS[kind].speed);
    this.enemies.set(row, 'kind', kind);
    this.enemies.set(row, 'hp', KINDS[kind].hp);
  }
}
