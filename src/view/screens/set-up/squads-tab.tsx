import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Battle, Squad } from "../../../rules/battle/battle.ts";
import type { Figure, SquadId } from "../../../rules/battle/figure.ts";
import { sideOf } from "../../../rules/battle/forces.ts";
import { withoutFigure } from "../../../rules/battle/newcomer.ts";
import { hasTroops } from "../../../rules/ruleset/ruleset.ts";
import { choicesOf } from "../../explain/nameable.ts";
import { AddMenu, RemoveButton } from "../../form/actions.tsx";
import { Select } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { TextInput } from "../../form/inputs.tsx";
import { useBattle } from "../../session/use-battle.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Button, CloseButton } from "../../ui/button.tsx";
import { Aside, Box, Line, Swatch } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { withoutSquad, withRecruit, withSquadOnSide } from "./changes.ts";
import { NewSquad, type SquadDraft } from "./new-squad.tsx";
import { TagInput } from "./tag-input.tsx";

interface SquadProps {
  readonly battle: Field<Battle>;
  readonly squad: Field<Squad>;
}

/** The squads with their players, and the ways to add one. */
export function SquadsTab({
  battle,
  newSquad,
}: {
  battle: Field<Battle>;
  newSquad: Signal<SquadDraft>;
}): VNode {
  const { session, ruleset, words } = useBattle();
  const open = useSignal<SquadId>();
  const openArmies = async (): Promise<void> =>
    session.show((await import("../armies/armies.tsx")).armiesScreen());
  return (
    <>
      <ul class="sc-squad-list">
        {battle
          .at("squads")
          .items()
          .map((squad) => {
            const isOpen = open.value === squad.key;
            return (
              <li key={squad.key}>
                <SquadRow
                  battle={battle}
                  squad={squad}
                  isOpen={isOpen}
                  onToggle={() => (open.value = isOpen ? undefined : squad.key)}
                />
                {isOpen && <SquadFields battle={battle} squad={squad} />}
              </li>
            );
          })}
      </ul>
      {!hasTroops(ruleset) && <Aside>{words.text("campaign.squad.elsewhere")}</Aside>}
      {hasTroops(ruleset) && battle.value.sides.length > 0 && (
        <>
          <Button name="openArmies" onClick={openArmies}>
            {words.text("armies.fromLibrary")}
          </Button>
          <NewSquad battle={battle.value} values={newSquad} />
        </>
      )}
    </>
  );
}

function SquadRow({
  battle,
  squad,
  isOpen,
  onToggle,
}: SquadProps & { isOpen: boolean; onToggle: () => void }): VNode {
  const { session, words } = useBattle();
  const { sender, host } = session;
  const { id, name, side, strength, player } = squad.value;
  const commander = derivedField("player", squad.at("player").schema, player, async (chosen) => {
    await sender.send({ type: "assign", squads: [id], player: chosen });
    return undefined;
  });
  return (
    <Line>
      <span class="sc-squad-name">
        <Swatch colour={sideOf(battle.value, side).colour} />
        <Button name="openSquad" value={id} class="sc-link" aria-expanded={isOpen} onClick={onToggle}>
          {words.name(name)}
        </Button>
        <span class="sc-aside">{strength}</span>
      </span>
      {host.players.length > 0 && (
        <Select
          field={commander}
          label={words.text("setUp.playerOf", { squad: name })}
          choices={[{ value: null, label: words.text("setUp.noPlayer") }, ...choicesOf(words, host.players)]}
        />
      )}
      {battle.value.stage === "setUp" && (
        <CloseButton
          name="removeSquad"
          value={id}
          label={words.text("form.remove", { name })}
          onClick={() => sender.edit((latest) => withoutSquad(latest, id))}
        />
      )}
    </Line>
  );
}

function SquadFields({ battle, squad }: SquadProps): VNode {
  const { ruleset, words } = useBattle();
  const { id } = squad.value;
  const { stage, sides, tables } = battle.value;
  const edit = (change: (latest: Battle) => Partial<Battle>): Outcome =>
    battle.update((latest) => ({ ...latest, ...change(latest) }));
  const side = derivedField("side", squad.at("side").schema, squad.value.side, (chosen) =>
    edit((latest) => withSquadOnSide(latest, id, chosen)),
  );
  const figures = battle
    .at("figures")
    .items()
    .filter(({ value }) => value.squad === id && value.joinedTo === null);
  const troops = Object.values(ruleset.troops(tables)).map((value) => ({
    value,
    label: words.name(value.name),
  }));
  return (
    <Box>
      <TextInput field={squad.at("name")} label={words.text("setUp.name")} required />
      {stage === "setUp" && (
        <Select field={side} label={words.text("setUp.side")} choices={choicesOf(words, sides)} />
      )}
      {figures.map((figure) => (
        <FigureFields key={figure.key} figure={figure}>
          {stage === "setUp" && (
            <RemoveButton
              item={{ remove: () => edit((latest) => withoutFigure(latest, figure.key)) }}
              of={words.name(figure.value)}
            />
          )}
        </FigureFields>
      ))}
      {troops.length > 0 && (
        <Line>
          <AddMenu
            name="reinforce"
            label={words.text("armies.addTroops")}
            choices={troops}
            onPick={(troop) => edit((latest) => withRecruit(ruleset, latest, id, troop))}
          />
        </Line>
      )}
    </Box>
  );
}

function FigureFields({ figure, children }: { figure: Field<Figure>; children: ComponentChildren }): VNode {
  const words = useWords();
  // The name is shown with its number, so a name that is typed replaces both.
  const name = derivedField("figureName", figure.at("name").schema, words.name(figure.value), (typed) =>
    figure.update((latest) => ({ ...latest, name: typed, number: null })),
  );
  return (
    <div class="sc-figure-fields">
      <TextInput field={name} label={words.text("setUp.name")} required />
      <TagInput tags={figure.at("tags")} />
      {children}
    </div>
  );
}
