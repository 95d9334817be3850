import * as PIXI from "pixi.js";
import type { Data } from "../../plain.ts";
import { html } from "../applications/markup.ts";
import { renderTemplate } from "../applications/templates.ts";
import { busy } from "../connection.ts";
import { legs, type Point, type Waypoint } from "../documents/movement.ts";
import { CONFIG } from "../game.ts";
import { canvas } from "./board.ts";
import type { Token } from "./token.ts";

export interface PlannedMovement {
  foundPath: Waypoint[];
  unreachableWaypoints: Waypoint[];
  history: Waypoint[];
  hidden: boolean;
  searching: boolean;
}

export interface RulerData {
  passedWaypoints: Waypoint[];
  pendingWaypoints: Waypoint[];
  plannedMovement: Record<string, PlannedMovement>;
}

interface RulerWaypoint extends Waypoint {
  center: Point;
  unreachable: boolean;
  measurement: { distance: number; cost: number };
  previous: RulerWaypoint | null;
  next: RulerWaypoint | null;
}

interface Style {
  width?: number;
  radius?: number;
  color?: number;
  alpha?: number;
}

export class BaseTokenRuler {
  readonly token: Token;
  #visible = false;

  constructor(token: Token) {
    this.token = token;
  }
  get isVisible(): boolean {
    return Object.keys(this.token._plannedMovement).length > 0;
  }
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this._onVisibleChange();
  }

  _onVisibleChange(): void {
    /* For subclasses. */
  }
}

export class TokenRuler extends BaseTokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "templates/hud/waypoint-label.hbs";
  #path?: PIXI.Graphics;
  readonly #labels = html(`<div class="ruler-labels token-ruler-labels"></div>`);
  #refreshes = 0;

  override _onVisibleChange(): void {
    if (!this.visible) this.clear();
  }

  draw(): Promise<void> {
    return Promise.resolve();
  }

  clear(): void {
    this.#refreshes++;
    this.#path?.destroy();
    this.#path = undefined;
    this.#labels.remove();
  }

  destroy(): void {
    this.clear();
  }

  refresh({ plannedMovement }: RulerData): void {
    const path = (this.#path ??= canvas.tokens._rulerPaths.addChild(new PIXI.Graphics())).clear();
    const state = {};
    const labels: Data[] = [];
    for (const waypoint of Object.values(plannedMovement).flatMap((plan) => this.#measure(plan))) {
      const { previous, center } = waypoint;
      const segment = previous && this._getSegmentStyle(waypoint);
      if (segment)
        path
          .lineStyle(segment.width ?? 0, segment.color, segment.alpha)
          .moveTo(previous.center.x, previous.center.y)
          .lineTo(center.x, center.y);
      const { radius = 0, color, alpha } = this._getWaypointStyle(waypoint);
      path.lineStyle(0).beginFill(color, alpha).drawCircle(center.x, center.y, radius).endFill();
      const label = this._getWaypointLabelContext(waypoint, state);
      if (label) labels.push(label);
    }
    void busy(this.#showLabels(labels));
  }

  #measure({ foundPath, unreachableWaypoints }: PlannedMovement): RulerWaypoint[] {
    const { document } = this.token;
    const all = [...foundPath, ...unreachableWaypoints];
    const lengths = legs(document, all);
    const measured: RulerWaypoint[] = [];
    for (const [index, given] of all.entries()) {
      const previous = measured.at(-1) ?? null;
      const distance = (previous?.measurement.distance ?? 0) + (lengths[index] ?? 0);
      const waypoint = {
        ...given,
        index,
        previous,
        next: null,
        stage: "planned",
        hidden: false,
        movementId: null,
        unreachable: index >= foundPath.length,
        actionConfig: CONFIG.Token.movement.actions[given.action],
        center: document.getCenterPoint(given),
        size: document.getSize(given),
        measurement: { distance, cost: distance },
      };
      if (previous) previous.next = waypoint;
      measured.push(waypoint);
    }
    return measured;
  }

  async #showLabels(labels: Data[]): Promise<void> {
    const mine = ++this.#refreshes;
    const elements: HTMLElement[] = [];
    for (const label of labels) {
      const element = html(
        await renderTemplate((this.constructor as typeof TokenRuler).WAYPOINT_LABEL_TEMPLATE, label),
        "A waypoint label",
      );
      const { x, y } = label.position as Point;
      element.style.setProperty("--position-x", `${String(x)}px`);
      element.style.setProperty("--position-y", `${String(y)}px`);
      element.style.setProperty("--ui-scale", String(label.uiScale));
      elements.push(element);
    }
    if (mine !== this.#refreshes) return;
    this.#labels.replaceChildren(...elements);
    document.getElementById("measurement")?.append(this.#labels);
  }

  _getSegmentStyle(_waypoint: RulerWaypoint): Style {
    return { width: 4, color: 0xcc7a28, alpha: 1 };
  }
  _getWaypointStyle(_waypoint: RulerWaypoint): Style {
    return { radius: 6, color: 0xcc7a28, alpha: 1 };
  }
  _getGridHighlightStyle(_waypoint: RulerWaypoint): Style {
    return {};
  }

  _getWaypointLabelContext(waypoint: RulerWaypoint, _state: Data): Data | undefined {
    if (!waypoint.previous) return undefined;
    const { units, size } = this.token.document.scene.grid;
    const total = String(Math.round(waypoint.measurement.distance * 100) / 100);
    const cssClass = [waypoint.next ? "" : "last", waypoint.unreachable ? "unreachable" : "", "planned"].join(
      " ",
    );
    return {
      action: waypoint.actionConfig,
      cssClass,
      secret: false,
      units,
      uiScale: size / 100,
      position: waypoint.center,
      distance: { total },
      cost: { total, units },
      elevation: { hidden: true },
    };
  }
}
