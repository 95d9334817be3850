import type { Data } from "../../plain.ts";
import { html } from "../applications/markup.ts";
import { DocumentSheetV2 } from "../applications/sheets.ts";
import { game } from "../game.ts";
import { isAgainstUs } from "../session.ts";

/** Only the window, which covers the middle of the table. It has no fields. */
export class UserConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["user-config"], position: { width: 480, height: 500 } };

  override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(html("<p>Choose your character.</p>"));
  }
  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}

/** Foundry does this at every log-in, though a later build or a module may not. */
export async function askForCharacter(): Promise<void> {
  if (isAgainstUs("noUserConfig")) return;
  if (!game.user.isGM && !game.user.character) await game.user.sheet.render({ force: true });
}
