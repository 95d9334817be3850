import { asName } from "../../../formats/armies/spelling.ts";
import { type ImportContext, readImport } from "../../../formats/import.ts";
import { checkSize } from "../../../formats/limits.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Session } from "../../session/session.ts";
import type { Host, HostWindow } from "../../host.ts";
import { Live } from "../../html/live.ts";
import { rulesetOptions } from "../../html/options.ts";
import { render } from "../../html/templates.ts";
import { errorPhrase } from "../../language/errors.ts";
import { houseTables, liveTables } from "../../stores/house-rules.ts";
import { downloadTemplate } from "../../files/army-sheets.ts";
import { newTableScreen } from "../new-table/new-table.tsx";
import { armyPreview } from "./army.ts";
import { battlePreview } from "./battle.ts";
import { cataloguePreview, keptProfiles } from "./catalogue.ts";
import { mapPreview } from "./map.ts";
import type { Choices, Preview } from "./preview.ts";

/** Takes a file or pasted text of any kind that we read, and shows it before anything changes. */
export function importScreen(session: Session, dropped?: File): HostWindow {
  const { host } = session;
  return {
    id: "import",
    title: host.words.text("menu.import"),
    width: 720,
    mount(element, close) {
      const form = new ImportForm(host, element, close, (picture) => session.show(newTableScreen(picture)));
      if (dropped) void form.read(dropped);
      return () => form.dispose();
    },
  };
}

class ImportForm {
  #preview: Preview | undefined;
  #choices: Choices = {};
  #source = "";
  #trouble: Phrase | undefined;
  #done: Phrase | undefined;
  #busy = false;
  readonly #live: Live;

  constructor(
    private readonly host: Host,
    element: HTMLElement,
    private readonly close: () => void,
    private readonly layTable: (picture: File) => void,
  ) {
    this.#live = new Live(element, () => this.html(), {
      pickFile: (_data, input) => this.read((input as HTMLInputElement).files?.[0]),
      readPaste: () => this.read(new File([this.#choices.paste ?? ""], host.words.text("import.pasted"))),
      template: ({ ruleset = "" }) =>
        this.attempt(() => downloadTemplate(host, ruleset).then(() => undefined)),
      accept: () => this.accept(),
      back: () => this.show(undefined),
    });
    this.#live.listen("input", ({ target }) => {
      const { name, value, type, checked } = target as HTMLInputElement;
      if (type === "file") return;
      this.#choices = { ...this.#choices, [name]: type === "checkbox" && !checked ? undefined : value };
      if (this.#preview) this.#live.refresh();
    });
    this.#live.takeFiles((file) => this.read(file));
  }

  async read(file: File | undefined): Promise<void> {
    if (!file) return;
    await this.attempt(async () => {
      this.#source = file.name;
      this.show(undefined);
      checkSize(file.size, "fileBytes");
      const preview = await previewOf(this.host, file);
      this.show(preview);
      if (preview) return undefined;
      this.close();
      this.layTable(file);
      return undefined;
    });
  }

  dispose(): void {
    this.#preview?.dispose?.();
    this.#live.dispose();
  }

  private async accept(): Promise<void> {
    const preview = this.#preview;
    await this.attempt(async () => {
      const refusal = await preview?.accept(this.#choices);
      if (refusal) return refusal;
      // Profiles show nowhere on the table, and a list usually follows them.
      if (preview?.template !== "catalogue") this.close();
      this.show(undefined);
      this.#done = phrase("import.profilesKept");
      return undefined;
    });
  }

  private show(preview: Preview | undefined): void {
    this.#preview?.dispose?.();
    this.#preview = preview;
    this.#choices = { paste: this.#choices.paste };
    this.#trouble = this.#done = undefined;
    this.#live.refresh();
  }

  /** One thing at a time, so that a double click brings an army in once. */
  private async attempt(work: () => Promise<Phrase | undefined>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#live.refresh();
    this.#trouble = await work().catch(errorPhrase);
    this.#busy = false;
    this.#live.refresh();
  }

  private html(): string {
    const { words } = this.host;
    const preview = this.#preview;
    return render(words, "screens/import/import", {
      source: this.#source,
      busy: this.#busy,
      paste: this.#choices.paste,
      trouble: this.#trouble && words.say(this.#trouble),
      done: this.#done && words.say(this.#done),
      rulesets: rulesetOptions(
        words,
        this.host.games.all.flatMap((each) => (each.armies ? each.ruleset : [])),
      ),
      preview: preview && {
        html: render(words, `screens/import/${preview.template}`, preview.present(this.#choices)),
        warnings: preview.warnings.map((warning) => words.say(warning, preview.names)),
        accept: words.text(`import.accept.${preview.template}`),
      },
    });
  }
}

/** A picture has none, but a screen of its own. */
async function previewOf(host: Host, file: File): Promise<Preview | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const title = asName(file.name.replace(/\.\w+$/, ""));
  // The battle in view may have older tables than the house rules, and a sheet may be meant for either.
  const house = importContextOf(host, (ruleset) => houseTables(host, ruleset));
  const read = await readImport(bytes, house).catch(async (error: unknown) => {
    const inView = importContextOf(host, (ruleset) => liveTables(host, ruleset));
    return readImport(bytes, inView).catch(() => Promise.reject(error as Error));
  });
  switch (read.kind) {
    case "picture":
    case "pdf":
      return undefined;
    case "battle":
      return battlePreview(host, read.saved);
    case "map":
      return mapPreview(host, read.map, title);
    case "catalogue":
      return cataloguePreview(host, read.catalogue);
    case "army":
      return armyPreview(host, read.army, title, house, async (fuller) => {
        const again = await readImport(bytes, fuller);
        return again.kind === "army" ? again.army : read.army;
      });
  }
}

function importContextOf(host: Host, tablesOf: ImportContext["tablesOf"]): ImportContext {
  return {
    games: host.games,
    tablesOf,
    // Read only when wanted, so that trouble with it never stands in the way of a map or a battle.
    get book() {
      return keptProfiles(host);
    },
  };
}
