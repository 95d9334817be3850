/** The frame round something that has been read, and has changed nothing yet. */
import type { ComponentChildren, VNode } from "preact";
import type { Phrase } from "../../../rules/phrase.ts";
import { Form } from "../../form/form.tsx";
import type { NameLookup } from "../../language/words.ts";
import { type Outcome, useAttempt, useOneAtATime } from "../../ui/attempt.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Fault } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";

/** What the import screen gives to each kind of preview. */
export interface Source {
  /** The file's whole name. */
  readonly name: string;
  /** Its name as a battle or an army may have it. */
  readonly title: string;
  /** Goes back to the choice of a file, and shows the message there. */
  readonly leave: (message?: ComponentChildren) => void;
}

interface Props {
  readonly source: Source;
  readonly warnings: readonly Phrase[];
  /** Finds whom the warnings refer to. */
  readonly names?: NameLookup;
  /** The label of the button that calls `onAccept`. */
  readonly accept: string;
  readonly onAccept: () => Outcome;
  readonly children: ComponentChildren;
}

export function Preview({ source, warnings, names, accept, onAccept, children }: Props): VNode {
  const words = useWords();
  const [fault, attempt] = useAttempt();
  // So that an army is never brought in twice.
  const [isBusy, run] = useOneAtATime();
  return (
    <Form name="import" class="sc-screen" aria-busy={isBusy} onSubmit={() => run(() => attempt(onAccept))}>
      <h3>{source.name}</h3>
      {children}
      {warnings.length > 0 && (
        <section class="sc-warnings">
          <h4>{words.text("import.warnings")}</h4>
          <ul tabIndex={0}>
            {warnings.map((warning) => (
              <li>{words.say(warning, names)}</li>
            ))}
          </ul>
        </section>
      )}
      <footer>
        <Fault of={fault} />
        <Buttons>
          <Button name="acceptImport" type="submit" main aria-disabled={isBusy}>
            {accept}
          </Button>
          <Button name="back" onClick={() => source.leave()}>
            {words.text("import.back")}
          </Button>
        </Buttons>
      </footer>
    </Form>
  );
}
