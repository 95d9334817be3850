import { sendVetoedMove } from "../canvas/dragging.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { projectorOf } from "../client/own-writes.ts";
import { host } from "../host/session.ts";

/** Only the referee moves a figure's token. Any other move is vetoed and sent as a command instead. */
export function preMoveToken(
  token: TokenDocument.Implementation,
  movement: TokenDocument.PreMovementOptions,
  operation: object,
): boolean {
  // A figure's picture rotates only when its player turns it.
  movement.autoRotate = false;
  const seat = figureOfToken(token)?.seat;
  if (!seat || projectorOf(operation) !== undefined) return true;

  const { origin, passed, pending, method } = movement;
  const waypoints = [...passed.waypoints, ...pending.waypoints].filter(({ intermediate }) => !intermediate);
  const goesSomewhere = waypoints.some(({ x, y }) => x !== origin.x || y !== origin.y);
  // No command is sent for a resize, which also moves the token's corner, or for Foundry's own undo.
  const isResize = waypoints.some(({ width, height }) => width !== origin.width || height !== origin.height);
  if (seat === host.seat && goesSomewhere && !isResize && method !== "undo")
    sendVetoedMove(token, waypoints, method);
  return false;
}
