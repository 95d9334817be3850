import type { KeptArmy, Library } from "../../../formats/armies/library.ts";
import { valueAt, withValue } from "../../../formats/house-rules/path.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Ruleset } from "../../../rules/ruleset/ruleset.ts";
import { download, fileName } from "../../files/download.ts";
import { printPage } from "../../files/print.ts";
import type { Session } from "../../session/session.ts";
import { closeOnLeaving, type HostWindow } from "../../host.ts";
import { button, entered, Fields, inLine, type Part, renderFields } from "../../html/fields.ts";
import { Live, type Reaction } from "../../html/live.ts";
import { errorPhrase } from "../../language/errors.ts";
import { keepLibrary, keptLibrary } from "../../stores/armies.ts";
import { houseTables } from "../../stores/house-rules.ts";
import { pictureScreen } from "../picture.ts";
import { armyFields, blankSquad, bookFor, ownProfileFields, rosterOf } from "./army-fields.ts";
import { importedProfileFields, importedProfileReactions } from "./imported-profiles.ts";

/** The army builder, and the library of armies and profiles. Every change is kept at once. */
export function armiesScreen(session: Session, first = 0): HostWindow {
  return {
    id: "armies",
    title: session.host.words.text("menu.armies"),
    width: 760,
    mount(element, close) {
      const { live } = new Builder(session, element, first);
      live.follow(session);
      const stopWatching = session.host.seat && closeOnLeaving(session.host, session.host.seat, close);
      return () => {
        stopWatching?.();
        live.dispose();
      };
    },
  };
}

const USUAL_LIMIT = 300;

class Builder {
  readonly live: Live;
  #library: Library = { armies: [], profiles: [] };
  #isReadable = true;
  #message: Part;
  /** The path of the one troop whose form is open. */
  #open = "";
  #discarding = false;

  constructor(
    private readonly session: Session,
    element: HTMLElement,
    private shown: number,
  ) {
    const { host } = session;
    const { words } = host;
    try {
      this.#library = keptLibrary(host);
    } catch (error) {
      [this.#isReadable, this.#message] = [false, { trouble: words.say(errorPhrase(error)) }];
    }
    const withArmy =
      (use: (army: KeptArmy, ruleset: Ruleset, id: string) => unknown): Reaction =>
      async ({ id = "" }) => {
        const army = this.#library.armies[this.shown];
        const ruleset = army && this.session.host.games.findRuleset(army.ruleset);
        if (army && ruleset) await use(army, ruleset, id);
      };
    const reactions: Record<string, Reaction> = {
      setLibrary: (_, control) => this.change(entered(session, control)),
      showArmy: ({ id }) => this.show(Number(id)),
      newArmy: ({ id = "" }) => {
        this.show(this.#library.armies.length);
        const army = {
          name: words.text("armies.armyName", { number: this.shown + 1 }),
          ruleset: id,
          limit: USUAL_LIMIT,
          squads: [blankSquad(words, 1)],
        };
        return this.change((library) => ({ ...library, armies: [...library.armies, army] }));
      },
      discardArmy: async () => {
        if (this.#discarding)
          await this.change((library) => ({ ...library, armies: library.armies.toSpliced(this.shown, 1) }));
        this.#discarding = !this.#discarding;
        this.live.refresh();
      },
      editTroop: ({ id = "" }) => {
        this.#open = id === this.#open ? "" : id;
        this.live.refresh();
      },
      pickPicture: ({ id = "" }) =>
        session.show(
          pictureScreen(session, (art) =>
            this.change((library) => withValue(library, [...id.split("."), "art"], art) as Library),
          ),
        ),
      keepProfile: withArmy(async (_army, ruleset, path) => {
        const troop = valueAt(this.#library, path.split(".")) as Troop;
        if (host.profiles && host.isGm) await host.profiles.keep(ruleset, troop);
        else
          await this.change((library) => ({
            ...library,
            profiles: [...library.profiles, { ruleset: ruleset.id, troop }],
          }));
        this.tell({ aside: words.text("armies.profileKept", { name: troop.name }) });
      }),
      bringArmy: withArmy(async ({ squads }, _ruleset, side) => {
        const player = host.isGm ? null : (host.seat?.sender.id ?? null);
        if (await session.sender.send({ type: "muster", side, player, squads }))
          this.tell({ aside: words.text("armies.brought") });
      }),
      exportArmy: withArmy(async ({ name, squads }, ruleset) => {
        const { writeSheet } = await import("../../../formats/armies/write-sheet.ts");
        const listed = squads.map((squad) => ({
          ...squad,
          members: squad.members.map((each) => ({ ...each, name: each.troop.name })),
        }));
        download(
          await writeSheet(host.games.get(ruleset.id), houseTables(host, ruleset), listed, words),
          fileName(words.name(name), "csv"),
          "csv",
        );
      }),
      printArmy: withArmy((army, ruleset) =>
        printPage(words, words.name(army.name), rosterOf(host, army, bookFor(host, ruleset))),
      ),
      ...importedProfileReactions(session),
    };
    this.live = new Live(
      element,
      () => `<div class="sc-screen sc-form sc-armies">${renderFields(words, this.parts())}</div>`,
      reactions,
    );
  }

  private show(place: number): void {
    [this.shown, this.#open, this.#discarding] = [place, "", false];
    this.tell(undefined);
  }

  private tell(message: Part): void {
    this.#message = message;
    this.live.refresh();
  }

  private async change(alter: ((library: Library) => Library) | undefined): Promise<void> {
    if (!alter) return;
    const before = this.#library;
    try {
      const keeping = keepLibrary(this.session.host, (this.#library = alter(before)));
      this.tell(undefined);
      await keeping;
    } catch (error) {
      this.#library = before;
      this.tell({ trouble: this.session.host.words.say(errorPhrase(error)) });
    }
  }

  private parts(): Part {
    if (!this.#isReadable) return this.#message;
    const { host } = this.session;
    const { words } = host;
    const library = this.#library;
    const fields = new Fields(words, "setLibrary", library);
    const army = library.armies[this.shown];
    return [
      inLine(
        library.armies.map(({ name }, place) =>
          button("showArmy", words.name(name), { id: String(place), pressed: place === this.shown }),
        ),
        this.session.host.games.tableRulesets.map(({ id }) =>
          button("newArmy", words.text("armies.new", { ruleset: phrase(`ruleset.${id}`) }), {
            id,
            main: !army,
          }),
        ),
      ),
      army
        ? armyFields({ host, library, fields, open: this.#open }, army, this.shown)
        : { aside: words.text("armies.none") },
      army &&
        inLine(
          ["exportArmy", "printArmy"].map((action) => button(action, words.text(`armies.${action}`))),
          button(
            "discardArmy",
            words.text(this.#discarding ? "scenarios.discardForGood" : "scenarios.discard"),
          ),
        ),
      { html: `<div role="status">${renderFields(words, this.#message)}</div>` },
      ownProfileFields({ host, library, fields, open: this.#open }),
      host.isGm && importedProfileFields(host),
    ];
  }
}
