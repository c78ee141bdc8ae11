/** A peer for solid bodies: Box2D v3's SIMD build on one thread, with a frictionless circle for each body. */

import { PLAYER } from '../../../src/games/crypt/rules/data.ts';

/** Box2D's tolerances suit bodies of about a metre, so the usual body is made one metre wide. */
const UNITS_PER_METRE = 22;
const TICK_SECONDS = 1 / 60;
/**
 * A body is driven by a steady force against this damping, in 1/s, and nears its speed in a quarter of a
 * second. Setting the velocity in every tick would press 15 times as hard, and would crush a deep crowd.
 */
const DAMPING = 4;
/** The count that Box2D recommends. Fewer sub-steps save little time, and make the contacts much softer. */
const SUB_STEPS = 4;
/** The layout of the C struct `b2BodyMoveEvent` in the pinned build, in words of four bytes. */
const MOVE_EVENT = { words: 8, x: 1, y: 2, bodyIndex: 5 };
/** Box2D numbers a new world's bodies from 1, and the target is made first. */
const FIRST_BODY_INDEX = 2;
/**
 * On one thread, Box2D solves the bodies in four blocks, and counts each block in a signed 16-bit integer.
 * In a larger world, the count overflows and bodies silently stop moving.
 */
const MOST_BODIES = 4 * 32_767;

/** All worlds share one instance, so that a measured world runs the code that the warm-up compiled. */
let loading = null;

async function load() {
  const { default: createBox2d } = await import('box2d3-wasm');
  const box2d = await createBox2d({ pthreadCount: 0 });
  // The package falls back to its scalar build silently. Only the SIMD build has shared memory.
  if (box2d.HEAPU8.buffer instanceof ArrayBuffer)
    throw new Error(
      'Box2D loaded its build without SIMD. The SIMD build needs a cross-origin isolated page.',
    );
  return box2d;
}

function createWorld(box2d) {
  const definition = box2d.b2DefaultWorldDef();
  definition.gravity.Set(0, 0);
  // Every body is steered in every tick, so no body may sleep. No body is fast enough to tunnel.
  definition.enableSleep = false;
  definition.enableContinuous = false;
  const world = new box2d.World(definition);
  definition.delete();
  return world;
}

/** Adds the still target and then the crowd, whose bodies it returns. Every body has a mass of 1 kg. */
function addBodies(box2d, world, { count, x, y, radius }) {
  const bodyDefinition = box2d.b2DefaultBodyDef();
  const shapeDefinition = box2d.b2DefaultShapeDef();
  const circle = new box2d.b2Circle();
  circle.center.Set(0, 0);
  shapeDefinition.material.friction = 0;
  function add(atX, atY, atRadius) {
    bodyDefinition.position.Set(atX / UNITS_PER_METRE, atY / UNITS_PER_METRE);
    circle.radius = atRadius / UNITS_PER_METRE;
    shapeDefinition.density = 1 / (Math.PI * circle.radius ** 2);
    const body = world.CreateBody(bodyDefinition);
    body.CreateCircleShape(shapeDefinition, circle);
    return body;
  }

  add(0, 0, PLAYER.radius);
  bodyDefinition.type = box2d.b2BodyType.b2_dynamicBody;
  bodyDefinition.motionLocks.angularZ = true;
  bodyDefinition.linearDamping = DAMPING;
  const bodies = Array.from({ length: count }, (_, row) => add(x[row], y[row], radius[row]));
  for (const handle of [bodyDefinition, shapeDefinition, circle]) handle.delete();
  return bodies;
}

export async function box2dSolids(start) {
  const { count, stepLength } = start;
  if (count > MOST_BODIES)
    throw new Error(`Box2D moves at most ${MOST_BODIES} bodies, and was given ${count}.`);
  loading ??= load();
  const box2d = await loading;
  const x = start.x.slice(0, count);
  const y = start.y.slice(0, count);
  const world = createWorld(box2d);
  const bodies = addBodies(box2d, world, start);

  // At full speed, the force gives back exactly what the damping takes in a sub-step.
  const lossPerSecond = DAMPING / (1 + (DAMPING * TICK_SECONDS) / SUB_STEPS);
  const forcePerStepLength = lossPerSecond / (TICK_SECONDS * UNITS_PER_METRE);
  const force = new box2d.b2Vec2(0, 0);

  function steer() {
    for (let row = 0; row < count; row++) {
      const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]) || 1;
      const scale = (-stepLength[row] * forcePerStepLength) / distance;
      force.x = x[row] * scale;
      force.y = y[row] * scale;
      bodies[row].ApplyForceToCenter(force, false);
    }
  }

  /**
   * Box2D recommends its move events for reading positions. The binding would allocate an object for each
   * event, so the events are read straight from memory.
   */
  function readPositions() {
    const events = world.GetBodyEvents();
    const words = box2d.HEAPU32;
    const floats = new Float32Array(words.buffer);
    // The first field of `b2BodyEvents` points to the events.
    const first = words[events.$$.ptr / 4] / 4;
    const end = first + events.moveCount * MOVE_EVENT.words;
    for (let event = first; event < end; event += MOVE_EVENT.words) {
      const row = words[event + MOVE_EVENT.bodyIndex] - FIRST_BODY_INDEX;
      x[row] = floats[event + MOVE_EVENT.x] * UNITS_PER_METRE;
      y[row] = floats[event + MOVE_EVENT.y] * UNITS_PER_METRE;
    }
    events.delete();
  }

  /** Another version of the package could lay its events out differently, and nothing else would show it. */
  function refuseMisreadEvents() {
    const position = bodies[count - 1].GetPosition();
    const miss = Math.hypot(
      position.x * UNITS_PER_METRE - x[count - 1],
      position.y * UNITS_PER_METRE - y[count - 1],
    );
    position.delete();
    if (!(miss < 0.01)) throw new Error(`Box2D's move events were misread: a body is ${miss} units away.`);
  }

  return {
    step() {
      steer();
      world.Step(TICK_SECONDS, SUB_STEPS);
      readPositions();
    },
    positions() {
      refuseMisreadEvents();
      return { x, y };
    },
    dispose() {
      force.delete();
      world.Destroy();
    },
  };
}
