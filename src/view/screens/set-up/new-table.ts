import { Unreadable } from "../../../formats/unreadable.ts";
import { findRuleset, TABLE_RULESETS } from "../../../games/index.ts";
import { rescaled } from "../../../rules/battle/rescale.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { tableSchema } from "../../../rules/geometry/terrain.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import type { Hand } from "../../hand/hand.ts";
import type { Screen } from "../../host.ts";
import { fieldOf, numberIn } from "../../html/form.ts";
import { Live } from "../../html/live.ts";
import { rulesetOptions } from "../../html/options.ts";
import { render } from "../../html/templates.ts";
import { errorPhrase } from "../../language/errors.ts";
import type { Scan } from "../../scan/scan.ts";
import { blankBattle } from "./new-battle.ts";
import { setUpScreen } from "./set-up.ts";
const USUAL_WIDTH = 120;
/** Of the picture's width: the size of a corner's handle, and how far an arrow key moves it. */
const [HANDLE, NUDGE] = [0.028, 0.001];
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Starts a battle of the GM's own, on a picture or on painted ground. If it `replaces`, the picture goes under the battle in view. */
export function newTableScreen(hand: Hand, picture?: File, replaces = false): Screen {
  return {
    id: "newTable",
    title: hand.host.words.text(replaces ? "setUp.picture" : "menu.newTable"),
    width: 620,
    mount(element, close) {
      const form = new TableForm(hand, element, close, replaces);
      if (picture) form.read(picture);
      return () => form.live.dispose();
    },
  };
}

class TableForm {
  readonly live: Live;
  #scan: Scan | undefined;
  #trouble: Phrase | undefined;
  #reading: Promise<void> | undefined;
  #held: number | undefined;

  constructor(
    private readonly hand: Hand,
    element: HTMLElement,
    private readonly close: () => void,
    private readonly replaces: boolean,
  ) {
    this.live = new Live(element, () => this.html(), {
      pickFile: (_, field) => this.read((field as HTMLInputElement).files?.[0]),
      pickPage: (_, field) => this.read(this.#scan?.file, Number((field as HTMLSelectElement).value)),
      whole: () => this.change((scan) => scan.takeWhole()),
      guess: () => this.change((scan) => scan.guess()),
      create: async (_, form) => {
        if (form.inert) return;
        form.inert = true;
        await this.#reading;
        await this.create(form).catch((error: unknown) => (this.#trouble = errorPhrase(error)));
        form.inert = false;
        this.live.refresh();
      },
    });
    this.listenToHandles();
  }

  read(file: File | undefined, page?: number): void {
    if (!file) return;
    this.#scan = this.#trouble = undefined;
    this.#reading = import("../../scan/scan.ts")
      .then(async (loaded) => {
        this.#scan = await loaded.Scan.open(file, page);
        if (!this.#scan.pdf) this.#scan.guess();
      })
      .catch((error: unknown) => void (this.#trouble = errorPhrase(error)))
      .finally(() => {
        this.#reading = undefined;
        this.live.refresh();
      });
    this.live.refresh();
  }

  private change(alter: (scan: Scan) => unknown): void {
    if (this.#scan) alter(this.#scan);
    this.#trouble = undefined;
    this.live.refresh();
  }

  private listenToHandles(): void {
    const cornerOf = ({ target }: Event): number => Number((target as SVGElement).dataset.corner);
    const move = (corner: number, to: (from: Point) => Point): void =>
      this.change((scan) => {
        const { x, y } = to(scan.corners[corner] ?? { x: 0, y: 0 });
        scan.corners = scan.corners.with(corner, {
          x: Math.max(0, Math.min(1, x)),
          y: Math.max(0, Math.min(1, y)),
        });
      });
    this.live.listen("pointerdown", (event) => {
      this.#held = cornerOf(event) >= 0 ? cornerOf(event) : undefined;
      if (this.#held !== undefined)
        (event.target as Element).setPointerCapture((event as PointerEvent).pointerId);
    });
    this.live.listen("pointerup", () => (this.#held = undefined));
    this.live.listen("pointermove", (event) => {
      const { clientX, clientY } = event as PointerEvent;
      const box =
        this.#held === undefined
          ? undefined
          : this.live.element.querySelector("image")?.getBoundingClientRect();
      if (box)
        move(this.#held ?? 0, () => ({
          x: (clientX - box.left) / box.width,
          y: (clientY - box.top) / box.height,
        }));
    });
    this.live.listen("keydown", (event) => {
      const arrow = ARROWS[(event as KeyboardEvent).key];
      if (!arrow || !(cornerOf(event) >= 0)) return;
      event.preventDefault();
      event.stopPropagation();
      move(cornerOf(event), ({ x, y }) => ({ x: x + arrow.x * NUDGE, y: y + arrow.y * NUDGE }));
    });
  }

  private html(): string {
    const { words } = this.hand.host;
    const scan = this.#scan;
    const { width = 0, height = 0 } = scan?.canvas ?? {};
    const corners = scan?.corners.map(({ x, y }, index) => ({
      x: x * width,
      y: y * height,
      radius: HANDLE * width,
      label: words.text("scan.corner", { number: index + 1 }),
    }));
    const { pages = 1, page, printed } = scan?.pdf ?? {};
    return render(words, "screens/set-up/new-table", {
      isNew: !this.replaces,
      rulesets: rulesetOptions(words, TABLE_RULESETS),
      lands: tableSchema.shape.land.options.map((id) => ({ id, label: words.text(`land.${id}`) })),
      reading: this.#reading !== undefined,
      trouble: this.#trouble && words.say(this.#trouble),
      width: words.number(
        printed?.width ?? (this.replaces ? this.hand.battle?.table.width : undefined) ?? USUAL_WIDTH,
      ),
      printed: printed && words.text("scan.printed", printed),
      scan: scan && {
        width,
        height,
        corners,
        preview: scan.preview,
        outline: corners?.map(({ x, y }) => `${x},${y}`).join(" "),
      },
      slanted: scan && !scan.isWhole,
      pages:
        pages > 1 &&
        Array.from({ length: pages }, (_, index) => ({
          id: index + 1,
          label: index + 1,
          chosen: index + 1 === page,
        })),
    });
  }

  /** With no depth given, a whole picture keeps its proportions, and painted ground is two thirds as deep as it is wide. */
  private async create(form: HTMLElement): Promise<void> {
    const [{ hand }, scan] = [this, this.#scan];
    const { host } = hand;
    const width = numberIn(hand, fieldOf(form, "width"), TABLE_SIDE);
    const depth =
      fieldOf(form, "height").value.trim() === ""
        ? null
        : numberIn(hand, fieldOf(form, "height"), TABLE_SIDE);
    if (width === undefined || depth === undefined) return;
    if (!scan && fieldOf(form, "picture").files?.length) return;
    if (scan && !scan.isWhole && depth === null) throw new Unreadable("needsDepth");
    if (scan && !scan.isSound) throw new Unreadable("crossedCorners");
    const height =
      depth ?? (scan ? (width * scan.canvas.height) / scan.canvas.width : Math.round((width * 2) / 3));
    const picture = (await scan?.keep(host, width / height)) ?? null;
    if (this.replaces) {
      if (await hand.edit((battle) => ({ ...rescaled(battle, width, height), picture }))) this.close();
      return;
    }
    const ruleset = findRuleset(fieldOf(form, "ruleset").value);
    if (!ruleset) return;
    const table = tableSchema.parse({
      width,
      height,
      land: fieldOf(form, "land").value,
      areas: [],
      walls: [],
    });
    await host.open({ ...blankBattle(host, ruleset, fieldOf(form, "name").value, table), picture });
    this.close();
    host.show(setUpScreen(hand, scan?.isWhole && depth === null ? "map" : "terrain"));
  }
}
