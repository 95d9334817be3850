import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Troop } from "../../../rules/battle/figure.ts";
import { costOfTroop } from "../../../rules/ruleset/costs.ts";
import { TroopEditor } from "../../editors/troop.tsx";
import { pictureOf } from "../../tables/troops.ts";
import { RemoveButton } from "../../form/actions.tsx";
import type { Field } from "../../form/field.ts";
import { useSession } from "../../session/context.tsx";
import type { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Box, Line } from "../../ui/layout.tsx";
import { pictureScreen } from "../picture.tsx";

interface Props {
  readonly row: { remove(): Outcome };
  readonly troop: Field<Troop>;
  readonly book: Rulebook;
  /** The control for how many there are. */
  readonly count?: VNode;
  /** What stands under its form. */
  readonly children?: ComponentChildren;
}

/** The names of what it carries and rides, which tell it from others of its name. */
function kitOf({ profile, mount }: Troop, book: Rulebook): string[] {
  const ids = Object.values<unknown>({ ...profile })
    .flat()
    .filter((id) => typeof id === "string");
  const names = (book.ruleset.handbook?.kit ?? []).flatMap((table) =>
    ids.map((id) => book.value([table, id, "name"])),
  );
  return [...new Set([...names, mount?.name])].filter((name) => typeof name === "string");
}

/** A kind of figure on one line, with a form that opens under it. */
export function TroopRow({ row, troop, book, count, children }: Props): VNode {
  const session = useSession();
  const { words, ruleset, tables } = book;
  const isOpen = useSignal(false);
  const name = words.name(troop.value.name);
  const facts = [
    words.text("armies.points", { points: costOfTroop(ruleset, troop.value, tables) }),
    ...kitOf(troop.value, book).map((each) => words.name(each)),
    ...(troop.value.rules ?? []).map((rule) => words.name(rule.name)),
  ];
  return (
    <div class="sc-troop-row" role="group" aria-label={name}>
      <Line>
        {count}
        <IconButton
          name="pickPicture"
          label={words.text("armies.pictureOf", { name })}
          onClick={() => session.show(pictureScreen(name, (art) => troop.at("art").set(art)))}
        >
          <img src={pictureOf(session.host.painter, troop.value)} alt="" />
        </IconButton>
        <p>
          <b>{name}</b> <span class="sc-aside">{facts.join(" · ")}</span>
        </p>
        <Button name="editTroop" pressed={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          {words.text("armies.edit")}
        </Button>
        <RemoveButton item={row} of={name} />
      </Line>
      {isOpen.value && (
        <Box>
          <TroopEditor field={troop} book={book} />
          {children}
        </Box>
      )}
    </div>
  );
}
