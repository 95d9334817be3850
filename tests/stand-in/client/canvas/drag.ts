import type { Data } from "../../plain.ts";
import { busy } from "../connection.ts";
import { completePath, type Point, type Waypoint } from "../documents/movement.ts";
import { CONFIG, game } from "../game.ts";
import { canvas } from "./board.ts";
import type { Pointer } from "./layers.ts";
import type { Token } from "./token.ts";

interface Dragged {
  token: Token;
  clonedToken: Token;
  origin: Point & Data;
  destination: Partial<Waypoint>;
  waypoints: Partial<Waypoint>[];
  foundPath: Waypoint[];
}

const drags = new WeakMap<Token, TokenDrag>();

export function dragOf(token: Token): TokenDrag {
  const drag = drags.get(token);
  if (!drag) throw new Error(`The token ${token.id} is not being dragged.`);
  return drag;
}

/** One drag of every controlled token, led by the one under the mouse. Nothing snaps to a grid. */
export class TokenDrag {
  readonly #leader: Token;
  readonly #grip: Point;
  readonly #group: Dragged[];

  constructor(leader: Token, { interactionData }: Pointer) {
    this.#leader = leader;
    this.#grip = interactionData.origin as Point;
    this.#group = canvas.tokens.controlled
      .filter((token) => !token.document.locked)
      .map((token) => {
        const clonedToken = Object.assign(new CONFIG.Token.objectClass(token.document.clone()), {
          _original: token,
        });
        const { x, y, elevation } = token.document._source as Point & Data;
        return {
          token,
          clonedToken,
          origin: { x, y, elevation },
          destination: { x, y },
          waypoints: [],
          foundPath: [],
        };
      });
    interactionData.clones = this.#group.map(({ clonedToken }) => clonedToken);
    interactionData.contexts = Object.fromEntries(this.#group.map((dragged) => [dragged.token.id, dragged]));
  }

  begin(): void {
    drags.set(this.#leader, this);
    for (const { token, clonedToken } of this.#group) {
      token._preview = canvas.tokens.preview.addChild(clonedToken);
      void busy(clonedToken.draw());
    }
  }

  aimAt(mouse: Point): void {
    for (const dragged of this.#group) {
      const { token, origin } = dragged;
      const wanted = { x: origin.x + mouse.x - this.#grip.x, y: origin.y + mouse.y - this.#grip.y };
      dragged.destination = {
        ...token._getDragWaypointPosition(origin, wanted),
        action: token._getDragMovementAction(),
        explicit: true,
        checkpoint: true,
      };
      this.#plan(dragged);
    }
  }

  addWaypoint(): void {
    for (const dragged of this.#group) dragged.waypoints.push(dragged.destination);
  }

  /** False if there was none to remove. */
  removeWaypoint(): boolean {
    const removed = this.#group.map(({ waypoints }) => waypoints.pop());
    for (const dragged of this.#group) this.#plan(dragged);
    return removed.some(Boolean);
  }

  #plan(dragged: Dragged): void {
    const { token, clonedToken, waypoints, destination } = dragged;
    if (token.destroyed) return;
    const wanted = completePath(token.document, [...waypoints, destination]);
    const [foundPath, constrained] = token.constrainMovementPath(wanted, {
      ...token._getDragConstrainOptions(),
      preview: true,
    });
    const unreachableWaypoints = constrained ? wanted.slice(Math.max(1, foundPath.length - 1)) : [];
    dragged.foundPath = foundPath;
    token._plannedMovement[game.userId] = {
      foundPath,
      unreachableWaypoints,
      history: [],
      hidden: false,
      searching: false,
    };
    token.renderFlags.set({ refreshRuler: true });
    Object.assign(clonedToken.document, { x: destination.x, y: destination.y });
    clonedToken.renderFlags.set({ refreshPosition: true });
  }

  updates(): [Data[], Data] {
    const moving = this.#group.filter(({ token, foundPath }) => !token.destroyed && foundPath.length > 1);
    const orders = moving.map(({ token, foundPath }) => [
      token.id,
      {
        waypoints: foundPath.slice(1),
        method: "dragging",
        autoRotate: canvas.autoRotates,
        showRuler: true,
        constrainOptions: token._getDragConstrainOptions(),
      },
    ]);
    return [moving.map(({ token }) => ({ _id: token.id })), { movement: Object.fromEntries(orders) }];
  }

  end(): void {
    drags.delete(this.#leader);
    for (const { token, clonedToken } of this.#group) {
      Reflect.deleteProperty(token._plannedMovement, game.userId);
      token._preview = undefined;
      clonedToken.destroy();
      token._onDragEnd();
    }
  }
}
