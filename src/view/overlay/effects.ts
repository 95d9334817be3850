import { Container, Graphics } from "pixi.js";
import { bearing, between } from "../../rules/geometry/point.ts";
import { paintPortrait } from "../art/portrait.ts";
import type { Happening } from "../explain/happenings.ts";
import type { Session } from "../session/session.ts";
import { INK } from "./ink.ts";
import { TEXT_RESOLUTION, createLabel } from "./label.ts";
import { spriteOf } from "./textures.ts";

/** In milliseconds. */
const LASTS = { flight: 320, word: 1700, fall: 900 };

interface Effect {
  readonly picture: Container;
  readonly from: number;
  readonly lasts: number;
  /** `share` runs from 0 to 1. */
  pose(share: number): void;
}

/** Shots in flight, results that float up, and the fallen. They follow a command and never hold one up. */
export class Effects extends Container {
  pixel = 0.1;
  #effects: Effect[] = [];
  #isRunning = false;

  constructor(
    private readonly session: Session,
    private readonly redraw: () => void,
  ) {
    super();
  }

  show(happenings: readonly Happening[]): void {
    const { battle, host } = this.session;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const landing = !isStill && happenings.some(({ kind }) => kind === "missile") ? LASTS.flight : 0;
    for (const happening of happenings) {
      const { figure } = happening;
      if (happening.kind === "missile" && !isStill) {
        const streak = new Graphics()
          .lineStyle(3 * this.pixel, INK.gold)
          .moveTo(-14 * this.pixel, 0)
          .lineTo(0, 0);
        streak.rotation = bearing(figure.at, happening.target.at);
        this.add(streak, 0, LASTS.flight, (share) =>
          streak.position.copyFrom(between(figure.at, happening.target.at, share)),
        );
      }
      if (happening.kind === "loss" && battle && !isStill) {
        const body = spriteOf(
          paintPortrait(this.session.host.painter, battle, figure),
          figure.at,
          figure.base,
        );
        this.add(body, 0, landing + LASTS.fall, (share) =>
          Object.assign(body, {
            angle: figure.facing + 80 * share,
            alpha: 1 - share ** 3,
            height: figure.base * (1 - share / 2),
          }),
        );
      }
      if ("word" in happening) {
        const label = createLabel(host.words.text(happening.word));
        label.tint = happening.word.startsWith("float.") ? INK.gold : INK.chalk;
        this.add(label, landing, LASTS.word, (share) => {
          label.scale.set((1.15 * this.pixel) / TEXT_RESOLUTION);
          label.position.set(
            figure.at.x,
            figure.at.y - figure.base / 2 - (isStill ? 8 : 4 + 22 * share) * this.pixel,
          );
          label.alpha = isStill ? 1 : Math.min(1, 3 * (1 - share));
        });
      }
    }
    if (!this.#isRunning) this.advance(isStill);
  }

  private add(picture: Container, delay: number, lasts: number, pose: (share: number) => unknown): void {
    this.#effects.push({ picture: this.addChild(picture), from: performance.now() + delay, lasts, pose });
  }

  private advance(isStill: boolean): void {
    if (this.destroyed) return;
    const now = performance.now();
    this.#effects = this.#effects.filter((effect) => {
      const share = (now - effect.from) / effect.lasts;
      effect.picture.visible = share >= 0;
      if (share < 1) effect.pose(Math.max(0, share));
      else effect.picture.destroy();
      return share < 1;
    });
    this.redraw();
    this.#isRunning = this.#effects.length > 0;
    if (this.#isRunning && isStill) setTimeout(() => this.advance(isStill), LASTS.word / 3);
    else if (this.#isRunning) requestAnimationFrame(() => this.advance(isStill));
  }
}
