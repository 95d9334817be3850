/** The upper part of an actor's sheet: its name, its looks and its profile. */
import type { VNode } from "preact";
import { PAINTER } from "../../../games/painter.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import { hasTroops } from "../../../rules/ruleset/ruleset.ts";
import { sideOf } from "../../../rules/battle/forces.ts";
import { Select } from "../../../view/form/choices.tsx";
import type { Field } from "../../../view/form/field.ts";
import { NumberInput, TextInput } from "../../../view/form/inputs.tsx";
import { useSession } from "../../../view/session/context.tsx";
import { IconButton } from "../../../view/ui/button.tsx";
import { Aside } from "../../../view/ui/layout.tsx";
import { useWords } from "../../../view/ui/words.ts";
import { tokenArt } from "../../data/art.ts";
import { traitsOf } from "../../data/traits.ts";
import { Condition } from "./condition.tsx";
import { type Edit, isPerson, troopField } from "./edits.ts";
import { RulesetSelect } from "./ruleset-select.tsx";
import type { Subject } from "./subject.ts";
import { TraitControls } from "./trait-controls.tsx";

interface Props {
  /** Returns the sheet's state of this moment, which a battle changes as well as the document. */
  readonly read: () => { subject: Subject; disabled: boolean; isPattern: boolean };
  readonly edit: Edit;
  readonly saveRuleset: (id: string) => Promise<unknown>;
  readonly pickPicture: () => unknown;
}

export function TroopValues({ read, edit, saveRuleset, pickPicture }: Props): VNode {
  const { words } = useSession().host;
  const { subject, disabled, isPattern } = read();
  const { ruleset, troop, inBattle } = subject;
  const field = troopField(subject, edit);
  const colour = inBattle && sideOf(inBattle.seat.journal.battle, inBattle.figure.side).colour;
  // A mount or a crew has a profile in these rules only.
  const keepsRuleset = Boolean(inBattle ?? troop.mount ?? troop.crew ?? !hasTroops(ruleset));
  return (
    <>
      <header class="sc-sheet-head" style={{ "--sc-side": colour }}>
        <IconButton
          name="pickPicture"
          class="sc-portrait"
          label={words.text("sheet.pickPicture")}
          disabled={disabled}
          onClick={pickPicture}
        >
          <img src={tokenArt(troop, troop.mount)} alt="" />
        </IconButton>
        <p class="sc-sheet-kind">{game.i18n.localize(`TYPES.Actor.${troop.kind}`)}</p>
        <TextInput field={field.at("name")} label={words.text("sheet.name")} required disabled={disabled} />
        <div class="sc-controls">
          <RulesetSelect
            label={words.text("actor.FIELDS.ruleset.label")}
            ruleset={ruleset}
            disabled={disabled || keepsRuleset}
            save={saveRuleset}
          />
          <ArtSelect field={field.at("art")} disabled={disabled} />
          <NumberInput
            field={field.at("base")}
            label={words.text("actor.FIELDS.base.label")}
            disabled={disabled}
          />
          <NumberInput
            field={field.at("points")}
            label={words.text("actor.FIELDS.points.label")}
            disabled={disabled}
          />
        </div>
      </header>
      {isPattern && <Aside>{words.text("sheet.pattern")}</Aside>}
      {inBattle && <Condition {...inBattle} edit={edit} disabled={disabled} />}
      {/* A token on a campaign map is a whole squad, with no profile of its own. */}
      {ruleset.headcount === undefined && (
        <Profile key={ruleset.id} subject={subject} field={field} disabled={disabled} />
      )}
    </>
  );
}

function ArtSelect({ field, disabled }: { field: Field<string>; disabled: boolean }): VNode {
  const words = useWords();
  const drawings = PAINTER.arts
    .map((art) => ({ value: art, label: words.text(`art.${art}`) }))
    .sort((a, b) => a.label.localeCompare(b.label, words.language));
  const own = PAINTER.arts.includes(field.value)
    ? []
    : [{ value: field.value, label: words.text("sheet.ownPicture") }];
  return (
    <Select
      field={field}
      label={words.text("actor.FIELDS.art.label")}
      choices={[...own, ...drawings]}
      disabled={disabled}
    />
  );
}

interface ProfileProps {
  readonly subject: Subject;
  readonly field: Field<Troop>;
  readonly disabled: boolean;
}

function Profile({ subject, field, disabled }: ProfileProps): VNode {
  const words = useWords();
  const { ruleset, tables, troop, inBattle } = subject;
  // Only an animal has seats.
  const traits = traitsOf(ruleset.schemas.profile).filter(
    (each) => each.field !== "seats" || !isPerson(troop),
  );
  const common = { of: field.at("profile"), wordsAt: `actor.FIELDS.profile.${ruleset.id}`, disabled };
  const others = Object.values(ruleset.troops(tables)).filter(
    ({ kind, name }) =>
      kind === "mount" && (!troop.mount || words.name(name) !== words.name(troop.mount.name)),
  );
  const mounts = [...(troop.mount ? [troop.mount] : []), ...others];
  return (
    <section>
      <h2>{words.text("sheet.profile")}</h2>
      <div class="sc-numbers">
        <TraitControls {...common} traits={traits.filter(({ kind }) => kind === "number")} />
      </div>
      <div class="sc-controls">
        <TraitControls {...common} traits={traits.filter(({ kind }) => kind !== "number")} />
        {!inBattle && isPerson(troop) && (
          <Select
            field={field.at("mount")}
            label={words.text("actor.FIELDS.mount.label")}
            choices={[
              { value: undefined, label: words.text("sheet.onFoot") },
              ...mounts.map((mount) => ({ value: mount, label: words.name(mount.name) })),
            ]}
            disabled={disabled}
          />
        )}
      </div>
    </section>
  );
}
