/** A peer for solid bodies: Rapier's SIMD build, with a frictionless dynamic ball for each body. */

import { PLAYER } from '../../../src/games/crypt/rules/data.ts';

/** Rapier's tolerances suit bodies of about a metre, so the usual body is made one metre wide. */
const UNITS_PER_METRE = 22;
const TICK_SECONDS = 1 / 60;
/**
 * A body is driven by a steady impulse against this damping, in 1/s, and nears its speed in a quarter of a
 * second. Setting the velocity in every tick would press 15 times as hard, and would crush a deep crowd.
 */
const DAMPING = 4;
/** The default of 4 leaves the same overlap. With 1 iteration, the crowd shakes. */
const SOLVER_ITERATIONS = 2;

export async function rapierSolids(start) {
  const { default: RAPIER } = await import('@dimforge/rapier2d-simd-compat');
  await RAPIER.init();
  const { count, radius, stepLength } = start;
  const x = start.x.slice(0, count);
  const y = start.y.slice(0, count);

  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = TICK_SECONDS;
  world.numSolverIterations = SOLVER_ITERATIONS;
  const ball = (units) => RAPIER.ColliderDesc.ball(units / UNITS_PER_METRE).setFriction(0);
  world.createCollider(ball(PLAYER.radius));
  // Every body is steered in every tick, so no body may sleep.
  const description = RAPIER.RigidBodyDesc.dynamic()
    .lockRotations()
    .setCanSleep(false)
    .setLinearDamping(DAMPING);
  const bodies = Array.from({ length: count }, (_, row) => {
    description.setTranslation(x[row] / UNITS_PER_METRE, y[row] / UNITS_PER_METRE);
    const body = world.createRigidBody(description);
    world.createCollider(ball(radius[row]).setMass(1), body);
    return body;
  });

  // At full speed, the impulse gives back exactly what the damping takes in a tick.
  const shareLost = 1 - 1 / (1 + DAMPING * TICK_SECONDS);
  const impulsePerStepLength = shareLost / (TICK_SECONDS * UNITS_PER_METRE);
  // `body.applyImpulse` allocates and frees a WebAssembly vector in each call, but the raw set can reuse a
  // vector. The package does not export the vector's class, so the vector comes from a getter.
  const rawBodies = world.bodies.raw;
  const handles = Float64Array.from(bodies, (body) => body.handle);
  const impulse = rawBodies.rbTranslation(handles[0]);

  function steer() {
    for (let row = 0; row < count; row++) {
      const distance = Math.sqrt(x[row] * x[row] + y[row] * y[row]) || 1;
      const scale = (-stepLength[row] * impulsePerStepLength) / distance;
      impulse.x = x[row] * scale;
      impulse.y = y[row] * scale;
      rawBodies.rbApplyImpulse(handles[row], impulse, false);
    }
  }

  function readPositions() {
    for (let row = 0; row < count; row++) {
      const position = bodies[row].translation();
      x[row] = position.x * UNITS_PER_METRE;
      y[row] = position.y * UNITS_PER_METRE;
    }
  }

  return {
    step() {
      steer();
      world.step();
      readPositions();
    },
    positions: () => ({ x, y }),
    dispose() {
      impulse.free();
      world.free();
    },
  };
}
