import type { Page } from "playwright-core";
import type { Backstage, Notice, Session } from "./protocol.ts";
import type { Host } from "./server/host.ts";

interface Point {
  x: number;
  y: number;
}
type Stage = Window & typeof globalThis & { standIn: Backstage };

/** One browser tab of one user. What it collects survives a reload. */
export class Tab {
  readonly page: Page;
  readonly userId: string;
  readonly number: number;
  /** Uncaught errors, console errors and files that failed to load. */
  readonly errors: string[] = [];
  readonly notifications: Notice[] = [];
  readonly #host: Host;

  constructor(page: Page, session: Session, host: Host) {
    this.page = page;
    this.userId = session.userId;
    this.number = session.tab;
    this.#host = host;
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (line) => {
      const text = line.text();
      if (text.startsWith("notification "))
        this.notifications.push(JSON.parse(text.slice(text.indexOf("{"))) as Notice);
      else if (line.type() === "error") this.errors.push(`${text} (${line.location().url})`);
    });
    // The canvas is drawn only on demand, since software WebGL is slow.
    const screenshot = page.screenshot.bind(page);
    page.screenshot = async (options) => {
      await this.paint();
      return screenshot(options);
    };
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.page
      .evaluate("window.standIn?.booted ?? Promise.reject(new Error('No stand-in'))")
      .catch((cause: unknown) => {
        throw new Error(`The game did not start.\n${[String(cause), ...this.errors].join("\n")}`, { cause });
      });
  }

  async reload(): Promise<void> {
    this.#host.disconnectTab(this.number);
    await this.open(this.page.url());
  }

  async close(): Promise<void> {
    this.#host.disconnectTab(this.number);
    await this.page.close();
  }

  /** The last of these writes is stored and broadcast, but this tab never hears of it. Resolves once closed. */
  async closeAfterWrites(writes: number): Promise<void> {
    await new Promise<void>((blow) => this.#host.fuses.set(this.number, { writes, blow }));
    await this.close();
  }

  async paint(): Promise<void> {
    await this.page.evaluate(() => {
      (window as Stage).standIn.paint();
    });
  }

  /** The next dice that this tab rolls, as `[sides, face]`. The seeded stream follows them. */
  async loadDice(...dice: [sides: number, face: number][]): Promise<void> {
    await this.page.evaluate((loaded) => {
      (window as Stage).standIn.loadDice(loaded);
    }, dice);
  }

  /** Where a point of the scene, in canvas pixels, is on the screen. */
  clientPoint(point: Point): Promise<Point> {
    return this.page.evaluate((at) => (window as Stage).standIn.clientPoint(at), point);
  }

  /** A real mouse drag through points of the scene. Those between the first and last become waypoints. */
  async drag(from: Point, ...through: [Point, ...Point[]]): Promise<void> {
    const { mouse, keyboard } = this.page;
    const start = await this.clientPoint(from);
    await mouse.move(start.x, start.y);
    await mouse.down();
    for (const [index, point] of through.entries()) {
      const { x, y } = await this.clientPoint(point);
      const isWaypoint = index < through.length - 1;
      await mouse.move(x, y, { steps: 3 });
      if (isWaypoint) await keyboard.down("Control");
      if (index > 0) await mouse.down();
      await mouse.up();
      if (isWaypoint) await keyboard.up("Control");
    }
  }
}
