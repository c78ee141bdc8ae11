/** Everything that reaches a world from outside during one step. */

export interface Command<Action> {
  /** Whole numbers from -AXIS_MAX to AXIS_MAX, so that a stored command equals the live one. */
  readonly moveX: number;
  readonly moveY: number;
  /** The aiming stick of a twin-stick game, in the same range. Both are 0 unless the player is firing. */
  readonly aimX?: number;
  readonly aimY?: number;
  readonly actions: readonly Action[];
}

/**
 * A function that returns a world's next command, from a player's devices, a replay or a bot. Null means that
 * there is no command yet, and the world is not stepped.
 *
 * The type is taken from a method because TypeScript checks a method's parameters bivariantly. That lets
 * every game's source fit the registry's type.
 */
export type CommandSource<W, Action> = { next(world: W): Command<Action> | null }['next'];

export const AXIS_MAX = 127;

export const IDLE: Command<never> = { moveX: 0, moveY: 0, actions: [] };

/** Turns a deflection from -1 to 1 into a command's axis. */
export function quantiseAxis(deflection: number): number {
  // `| 0` turns NaN and -0 into 0.
  return Math.round(Math.max(-1, Math.min(1, deflection)) * AXIS_MAX) | 0;
}
