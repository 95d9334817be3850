import { readWithin } from "../../../formats/decimal.ts";
import { rescaled } from "../../../rules/battle/rescale.ts";
import { TABLE_SIDE } from "../../../rules/battle/set-up-faults.ts";
import { tableSchema } from "../../../rules/geometry/terrain.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Session } from "../../session/session.ts";
import { closeOnLeaving, type HostWindow } from "../../host.ts";
import { fieldOf } from "../../html/form.ts";
import { Live } from "../../html/live.ts";
import { rulesetOptions } from "../../html/options.ts";
import { render } from "../../html/templates.ts";
import { errorPhrase } from "../../language/errors.ts";
import { shapeOf, squaredAt, WHOLE } from "../../scan/frame.ts";
import { type Draft, type DraftFault, offeredSize, sizeOf, type TableSize } from "../../scan/table-draft.ts";
import { ChosenPicture } from "./chosen-picture.ts";
import { CornerHandles } from "./corner-handles.ts";
import { blankBattle } from "../../editors/new-battle.ts";
import { setUpScreen } from "./set-up.ts";

/** A flat picture that is stretched by less than this share is not worth a warning. */
const UNNOTICED = 0.02;

/** Starts a battle of the GM's own, on a picture or on painted ground. If it `replaces`, the picture goes under the battle in view. */
export function newTableScreen(session: Session, picture?: File, replaces = false): HostWindow {
  const { host } = session;
  return {
    id: "newTable",
    title: host.words.text(replaces ? "setUp.picture" : "menu.newTable"),
    width: 800,
    mount(element, close) {
      const form = new TableForm(session, element, close, replaces);
      if (picture) form.take(picture);
      const stopWatching = replaces && host.seat ? closeOnLeaving(host, host.seat, close) : undefined;
      return () => {
        stopWatching?.();
        form.dispose();
      };
    },
  };
}

class TableForm {
  readonly #live: Live;
  readonly #handles = new CornerHandles();
  #picture: ChosenPicture | undefined;
  #typed: Draft["typed"] = {};
  /** Whether the GM has pressed the button, and so is told what is wrong with the size. */
  #hasTried = false;
  #failure: Phrase | undefined;
  #isCreating = false;

  constructor(
    private readonly session: Session,
    element: HTMLElement,
    private readonly close: () => void,
    private readonly replaces: boolean,
  ) {
    this.#live = new Live(element, () => this.html(), {
      pickFile: (_, field) => this.choose((field as HTMLInputElement).files?.[0]),
      pickPage: (_, field) => this.show(this.#picture?.atPage(Number((field as HTMLSelectElement).value))),
      whole: () => this.#picture?.setFrame(WHOLE),
      findTable: () => {
        this.#handles.keepsRectangle = false;
        return this.#picture?.findTable();
      },
      keepRectangle: (_, box) => this.keepRectangle((box as HTMLInputElement).checked),
      noPicture: () => this.take(undefined),
      showInCm: (_, field) => this.type(field as HTMLInputElement, true),
      create: (_, form) => this.submit(form),
    });
    this.#live.listen("input", ({ target }) => this.type(target as HTMLInputElement, false));
    this.#live.takeFiles((file) => this.take(file));
    this.#handles.listen(
      this.#live,
      () => this.draft.picture,
      (frame) => this.#picture?.setFrame(frame),
    );
  }

  /** For a file that was dropped, or chosen in another screen. */
  take(file: File | undefined): void {
    const transfer = new DataTransfer();
    if (file) transfer.items.add(file);
    fieldOf(this.#live.element, "picture").files = transfer.files;
    this.choose(file);
  }

  dispose(): void {
    this.#picture?.dispose();
    this.#live.dispose();
  }

  private choose(file: File | undefined): void {
    this.#handles.keepsRectangle = false;
    this.show(file && new ChosenPicture(file, () => this.#live.refresh()));
  }

  private show(picture: ChosenPicture | undefined): void {
    this.#picture?.dispose();
    this.#picture = picture;
    this.#failure = undefined;
    this.#live.refresh();
  }

  private keepRectangle(keeps: boolean): void {
    const chosen = this.#picture;
    this.#handles.keepsRectangle = keeps;
    chosen?.setFrame(keeps ? squaredAt(chosen.frame, 0) : chosen.frame);
  }

  private get draft(): Draft {
    const { scan, frame = WHOLE } = this.#picture ?? {};
    return {
      typed: this.#typed,
      picture: scan && { size: scan.size, frame, printed: scan.pdf?.printed },
      existing: this.replaces ? this.session.battle?.table : undefined,
    };
  }

  private get mayCreate(): boolean {
    return !this.#isCreating && (this.#picture?.isShown ?? !this.replaces);
  }

  private type({ name, value }: HTMLInputElement, isDone: boolean): void {
    if (name !== "width" && name !== "height") return;
    const length = isDone && readWithin(value, TABLE_SIDE);
    const text = typeof length === "number" ? this.session.host.words.number(length) : value;
    this.#typed = { ...this.#typed, [name]: text };
    this.#live.refresh();
  }

  private html(): string {
    const { words } = this.session.host;
    const [{ draft }, chosen] = [this, this.#picture];
    const [size, offered] = [sizeOf(draft), offeredSize(draft)];
    const seen = draft.picture && shapeOf(draft.picture.frame, draft.picture.size);
    const table = typeof size === "string" ? undefined : { width: size.width, height: size.height };
    const shape = table ? table.width / table.height : seen?.shape;
    const isTold = typeof size === "string" && (this.#hasTried || size === "crossedCorners");
    const trouble = chosen?.trouble ?? this.#failure ?? (isTold ? this.explain(size) : undefined);
    const { existing } = draft;
    const { pages = 1, page } = chosen ?? {};
    const printed = draft.picture?.printed;
    return render(words, "screens/set-up/new-table", {
      isNew: !this.replaces,
      rulesets: rulesetOptions(words, this.session.host.games.tableRulesets),
      lands: tableSchema.shape.land.options.map((id) => ({ id, label: words.text(`land.${id}`) })),
      mayDrop: chosen !== undefined && !this.replaces,
      reading: chosen?.state === "reading",
      picture: draft.picture && {
        ...this.#handles.present(words, draft.picture),
        address: chosen?.address,
        status: words.text(`scan.state.${chosen?.state ?? ""}`),
        preview: chosen?.preview,
        shape,
        caption: table ? words.text("scan.result", table) : words.text("scan.resultUnsized"),
      },
      pages:
        pages > 1 &&
        Array.from({ length: pages }, (_, index) => ({
          id: index + 1,
          label: index + 1,
          chosen: index + 1 === page,
        })),
      printed: printed && words.text("scan.printed", { ...printed }),
      width: draft.typed.width ?? words.number(offered.width),
      height: draft.typed.height ?? (offered.height && words.number(offered.height)),
      slanted: seen?.isTrue === false,
      stretched: seen?.isTrue && shape !== undefined && Math.abs(shape / seen.shape - 1) > UNNOTICED,
      resized:
        existing &&
        table &&
        (table.width !== existing.width || table.height !== existing.height) &&
        words.text("scan.resized", { width: existing.width, height: existing.height }),
      trouble: trouble && words.say(trouble),
      mayCreate: this.mayCreate,
    });
  }

  private explain(fault: DraftFault): Phrase {
    const { least, most } = TABLE_SIDE;
    if (fault !== "width" && fault !== "height") return phrase(`scan.fault.${fault}`, { least, most });
    const text = this.#typed[fault] ?? offeredSize(this.draft)[fault] ?? "";
    return phrase("setUp.notALength", { field: phrase(`setUp.${fault}`), text, least, most });
  }

  private async submit(form: HTMLElement): Promise<void> {
    if (!this.mayCreate) return;
    const size = sizeOf(this.draft);
    [this.#hasTried, this.#failure] = [true, undefined];
    if (typeof size !== "string") {
      this.#isCreating = true;
      this.#live.refresh();
      await this.create(form, size).catch((error: unknown) => (this.#failure = errorPhrase(error)));
      this.#isCreating = false;
    }
    this.#live.refresh();
  }

  private async create(form: HTMLElement, { width, height }: TableSize): Promise<void> {
    const [{ session }, chosen] = [this, this.#picture];
    const { host } = session;
    const { seat } = host;
    const isSized = this.#typed.width !== undefined;
    const picture = (await chosen?.scan?.keep(host, chosen.frame, width / height)) ?? null;
    if (this.replaces) {
      if (
        host.seat === seat &&
        (await session.sender.edit((battle) => ({ ...rescaled(battle, width, height), picture })))
      )
        this.close();
      return;
    }
    const ruleset = host.games.findRuleset(fieldOf(form, "ruleset").value);
    if (!ruleset) return;
    const land = fieldOf(form, "land").value;
    const table = tableSchema.parse({ width, height, land, areas: [], walls: [] });
    await host.open({ ...blankBattle(host, ruleset, fieldOf(form, "name").value, table), picture });
    this.close();
    // A GM who has left the width as it was offered may not know it, and can measure it next.
    session.show(setUpScreen(session, picture && !isSized ? "map" : "terrain"));
  }
}
