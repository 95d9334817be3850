import type { VNode } from "preact";
import type { Path } from "../../../formats/house-rules/path.ts";
import { specialRulesSchema, type SpecialRule } from "../../../rules/special/special-rule.ts";
import { SpecialRules } from "../../editors/special-rules.tsx";
import { Field } from "../../form/field.ts";
import { rulesAt } from "../../tables/cell.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Aside, Box } from "../../ui/layout.tsx";
import { type Editing, fieldAt } from "./edits.ts";

interface Props {
  readonly editing: Editing;
  readonly path: Path;
  readonly onClose: () => void;
}

/** The special rules of one weapon, piece of gear or troop type. They need more room than a cell has. */
export function EntryRules({ editing, path, onClose }: Props): VNode {
  const { book } = editing;
  const { words } = book;
  const stored = fieldAt(editing, path);
  // An empty list is stored as none, or it would count as a house rule.
  const rules = new Field<readonly SpecialRule[] | undefined>(
    specialRulesSchema,
    rulesAt(book, path),
    (change) =>
      stored.update((latest) => {
        const changed = change(specialRulesSchema.parse(latest ?? []));
        return changed?.length ? changed : undefined;
      }),
  );
  return (
    <Box title={book.trail(path)}>
      <Aside>{words.text(path[0] === "troops" ? "houseRules.rulesOfTroop" : "houseRules.rulesOfKit")}</Aside>
      <SpecialRules field={rules} scope={book} />
      <Buttons>
        <Button name="closeRules" onClick={onClose}>
          ← {words.text("houseRules.backToTable")}
        </Button>
      </Buttons>
    </Box>
  );
}
