import type { Phrase } from "../../../rules/phrase.ts";
import type { NameLookup } from "../../language/words.ts";

/** What the GM has typed or picked so far, by the name of each control. */
export type Choices = Readonly<Partial<Record<string, string>>>;

/** Something that has been read, and has changed nothing yet. */
export interface Preview {
  /** Under `templates/screens/import`. */
  readonly template: string;
  readonly warnings: readonly Phrase[];
  /** Finds whom the warnings refer to. */
  readonly names?: NameLookup;
  present(choices: Choices): object;
  /** Brings it in, or gives the reason why not. */
  accept(choices: Choices): Promise<Phrase | undefined>;
  dispose?(): void;
}
