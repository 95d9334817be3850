import { effect } from "@preact/signals";
import { type AccessibilityManager, Container, Graphics, Renderer } from "pixi.js";
import type { Box } from "../../rules/geometry/nearby.ts";
import type { Session } from "../../view/session/session.ts";
import { INK } from "../../view/overlay/ink.ts";
import { TableOverlay } from "../../view/overlay/table-overlay.ts";
import { watchTextures } from "../../view/overlay/textures.ts";
import { Camera } from "./camera.ts";
import { Ground } from "./ground.ts";
import { Pieces } from "./pieces.ts";

/** The canvas and all that is on it. It draws a frame only when something has changed. */
export class Board {
  readonly camera: Camera;
  /** Replaces the Shift key where there is no keyboard. */
  gathering = false;
  readonly #renderer: Renderer;
  readonly #stage = new Container();
  readonly #ground: Ground;
  readonly #pieces = new Pieces();
  readonly #overlay: TableOverlay;
  readonly #selectionBox = new Graphics();
  #fittedTo = "";
  #isFrameDue = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly session: Session,
  ) {
    const redraw = (): void => this.redraw();
    this.#renderer = new Renderer({
      view: canvas,
      antialias: hasGraphicsCard(),
      backgroundAlpha: 0,
      resolution: devicePixelRatio,
      autoDensity: true,
    });
    // When Tab is pressed, PIXI's accessibility plugin covers the canvas with an element that blocks touches.
    (this.#renderer.plugins.accessibility as AccessibilityManager).destroy();
    this.camera = new Camera(canvas, redraw);
    this.#ground = new Ground(session.host, redraw);
    this.#overlay = new TableOverlay(session, {
      canvas,
      stopsPropagation: false,
      claims: () => this.gathering,
      redraw,
      toTable: ({ x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        return this.camera.toTable({ x: x - left, y: y - top });
      },
    });
    this.#stage.addChild(
      this.#ground,
      this.#overlay.under,
      this.#pieces,
      this.#overlay.over,
      this.#selectionBox,
    );
    // `Pointer` does its own hit testing, so PIXI need not test every figure on each move.
    this.#pieces.eventMode = "none";

    watchTextures(redraw);
    const parent = canvas.parentElement ?? canvas;
    const resize = (): void => {
      this.#renderer.resize(parent.clientWidth, parent.clientHeight);
      if (this.camera.fitted) this.fit();
      redraw();
    };
    new ResizeObserver(resize).observe(parent);
    resize();
    effect(() => this.showBattle());
  }

  fit(): void {
    if (this.session.battle) this.camera.fit(this.session.battle.table);
  }

  /** Draws the selection box, or clears it. */
  showSelectionBox(box: Box | undefined): void {
    const graphics = this.#selectionBox.clear();
    if (box) {
      graphics.lineStyle(1.5 / this.camera.scale, INK.chalk).beginFill(INK.chalk, 0.12);
      graphics.drawRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    }
    this.redraw();
  }

  private showBattle(): void {
    const { seat } = this.session;
    this.#ground.visible = seat !== undefined;
    if (seat) this.#ground.show(seat.journal.battle);
    this.#pieces.show(this.session, seat?.journal);
    const table = seat?.journal.battle.table;
    const showing = [seat?.id, table?.width, table?.height].join();
    if (showing !== this.#fittedTo) this.fit();
    this.#fittedTo = showing;
    this.redraw();
  }

  private redraw(): void {
    // Scripts that drive the page, and our tests, find a figure on the screen from this.
    const { origin, scale } = this.camera;
    this.canvas.dataset.camera = JSON.stringify({ ...origin, scale });
    if (!this.#isFrameDue) requestAnimationFrame((now) => this.draw(now));
    this.#isFrameDue = true;
  }

  private draw(now: number): void {
    const { origin, scale } = this.camera;
    this.#stage.setTransform(origin.x, origin.y, scale, scale);
    // A zoom change redraws the overlay. This frame shows that, so the flag is cleared afterwards.
    this.#overlay.setZoom(scale);
    this.#isFrameDue = false;
    if (this.#pieces.arrange(this.session, now)) this.redraw();
    this.#renderer.render(this.#stage);
  }
}

/** Without a graphics card, antialiasing would take most of each frame's time. */
function hasGraphicsCard(): boolean {
  const probe = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null;
}
