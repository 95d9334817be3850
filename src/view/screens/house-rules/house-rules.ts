import pLimit from "p-limit";
import { type HouseRules, writeHouseRulesFile } from "../../../formats/house-rules/house-rules.ts";
import type { Path } from "../../../formats/house-rules/path.ts";
import type { Judged } from "../../../formats/house-rules/validate.ts";
import { checkSize } from "../../../formats/limits.ts";
import { reasonOf, Unreadable } from "../../../formats/unreadable.ts";
import { explain } from "../../../rules/commands/refusal.ts";
import { underTables } from "../../../rules/ruleset/change-tables.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { download } from "../../files/download.ts";
import type { Session } from "../../session/session.ts";
import type { Host, HostWindow } from "../../host.ts";
import { fieldOf } from "../../html/form.ts";
import { Live, type Reaction } from "../../html/live.ts";
import { render } from "../../html/templates.ts";
import { namesOf } from "../../language/words.ts";
import { houseTables, keepRules, keptRules, rulesetInView } from "../../stores/house-rules.ts";
import { Rulebook } from "../../tables/rulebook.ts";
import { addEntry, addRow, enter, pick, put, remove, reset, tick } from "./edits.ts";
import { presentHouseRules } from "./present.ts";

/** Every table of every ruleset: the GM edits them, and players read them. */
export function houseRulesScreen({ host }: Session): HostWindow {
  return {
    id: "houseRules",
    title: host.words.text("menu.houseRules"),
    width: 1120,
    mount(element) {
      const { live } = new Form(element, host);
      live.follow(host);
      return () => live.dispose();
    },
  };
}

class Form {
  readonly live: Live;
  #ruleset: Ruleset;
  #table: string | undefined;
  #message: { text: string; refusal: boolean } | undefined;
  readonly #earlier: HouseRules[] = [];
  /** Each change starts from what the one before it stored, however slowly the host stores. */
  readonly #queue = pLimit(1);

  constructor(
    element: HTMLElement,
    private readonly host: Host,
  ) {
    this.#ruleset = rulesetInView(host);
    this.live = new Live(element, () => this.html(), { ...this.reading(), ...(host.isGm && this.editing()) });
  }

  private book(ruleset = this.#ruleset): Rulebook {
    return new Rulebook(this.host.words, ruleset, houseTables(this.host, ruleset), this.host.painter.arts);
  }

  private html(): string {
    const { words, isGm } = this.host;
    const { fault } = keptRules(this.host);
    const table = this.#table ?? Object.keys(this.#ruleset.tables)[0] ?? "";
    return render(words, "screens/house-rules", {
      ...presentHouseRules(this.host, this.book(), table),
      isGm,
      editable: isGm && !fault,
      fault: fault && words.text("houseRules.unreadable", { why: fault }),
      message: this.#message,
      canUndo: this.#earlier.length > 0,
    });
  }

  private reading(): Record<string, Reaction> {
    const turnTo = (ruleset: Ruleset, table?: string): void => {
      [this.#ruleset, this.#table, this.#message] = [ruleset, table, undefined];
      this.live.refresh();
    };
    return {
      showRuleset: ({ id = "" }) => turnTo(this.host.games.findRuleset(id) ?? this.#ruleset),
      showTable: ({ id }) => turnTo(this.#ruleset, id),
      exportRules: () => {
        const text = writeHouseRulesFile(this.host.games, keptRules(this.host).rules);
        download(text, "house-rules.json", "json");
      },
    };
  }

  private editing(): Record<string, Reaction> {
    const edit =
      (change: (book: Rulebook, path: Path, input: Input) => Judged): Reaction =>
      ({ path = "", place }, control) => {
        const { value, checked } = control as HTMLInputElement;
        const input = { value, checked, place: Number(place) };
        this.change((book) => change(book, path.split("."), input), control);
      };
    return {
      enter: edit((book, path, { value }) => enter(book, path, value)),
      flag: edit((book, path, { checked }) => put(book, path, checked)),
      tick: edit((book, path, { value, checked }) => tick(book, path, value, checked)),
      pick: edit((book, path, { place, value }) => pick(book, path, place, value)),
      reset: edit(reset),
      remove: edit(remove),
      addRow: edit(addRow),
      addEntry: ({ path = "" }, form) => {
        const name = fieldOf(form, "name");
        const [typed, model] = [name.value, fieldOf(form, "model").value];
        this.change((book) => addEntry(book, path.split("."), typed, model), name);
      },
      resetAll: () => this.change(({ ruleset }) => ({ tables: ruleset.tables })),
      undo: () => this.inTurn(() => keepRules(this.host, this.#earlier.pop() ?? keptRules(this.host).rules)),
      chooseFile: () => this.live.element.querySelector<HTMLElement>("[type=file]")?.click(),
      importRules: (_, control) => this.import(control as HTMLInputElement),
      adopt: () => this.inTurn(() => this.adopt()),
    };
  }

  /** Does something after all that came before it, and shows how it went. */
  private inTurn(task: () => Promise<void>): void {
    void this.#queue(async () => {
      this.#message = undefined;
      this.live.refresh();
      try {
        await task();
      } catch (error) {
        const { words } = this.host;
        const why = reasonOf(error);
        this.refuse(
          error instanceof Unreadable ? words.say(error.phrase) : words.text("houseRules.notKept", { why }),
        );
      }
      this.live.refresh();
    });
  }

  private refuse(text: string): void {
    this.#message = { text, refusal: true };
  }

  private change(edit: (book: Rulebook) => Judged, control?: HTMLElement | null): void {
    const ruleset = this.#ruleset;
    this.inTurn(async () => {
      const book = this.book(ruleset);
      const judged = edit(book);
      if ("invalid" in judged) this.refuse(book.explain(judged.invalid));
      else await this.keep({ ...keptRules(this.host).rules, [ruleset.id]: judged.tables });
      // A refresh spares the box that has the focus, so that one is set to what is now stored.
      this.live.refresh();
      if (control?.matches("input[type=text]"))
        (control as HTMLInputElement).value = control.getAttribute("value") ?? "";
    });
  }

  private async keep(rules: HouseRules): Promise<void> {
    const before = keptRules(this.host).rules;
    await keepRules(this.host, rules);
    this.#earlier.push(before);
  }

  private import(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    picker.value = "";
    if (!file) return;
    this.inTurn(async () => {
      checkSize(file.size, "listBytes");
      const { readHouseRulesFile } = await import("../../../formats/house-rules/file.ts");
      await this.keep(readHouseRulesFile(this.host.games, new Uint8Array(await file.arrayBuffer())));
      this.#message = {
        text: this.host.words.text("houseRules.imported", { file: file.name }),
        refusal: false,
      };
    });
  }

  private async adopt(): Promise<void> {
    const { seat, words } = this.host;
    if (!seat) return;
    const { battle, ruleset } = seat.journal;
    const changed = underTables(ruleset, battle, houseTables(this.host, ruleset));
    const { tables, figures } = changed;
    const hadFlaws = new Set([...ruleset.flaws(battle)].map(({ code }) => code));
    const refusal =
      [...ruleset.flaws(changed)].find(({ code }) => !hadFlaws.has(code)) ??
      (await seat.send({ type: "amend", changes: { tables, figures } }));
    if (refusal) this.refuse(words.say(explain(refusal), namesOf(battle)));
  }
}

interface Input {
  readonly value: string;
  readonly checked: boolean;
  readonly place: number;
}
