import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { OwnScenario } from "../../formats/own-scenarios.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Name, Phrase } from "../../rules/phrase.ts";
import { levelField, openSolo, soloSides } from "../computer/solo.ts";
import { EnumSelect } from "../form/choices.tsx";
import type { ItemField } from "../form/field.ts";
import { TextInput } from "../form/inputs.tsx";
import type { Host } from "../host.ts";
import { errorPhrase } from "../language/errors.ts";
import { freeNameSchema } from "../names.ts";
import { DiscardButton } from "../parts/discard-button.tsx";
import { HouseRulesChoice } from "../parts/house-rules-choice.tsx";
import { ScenarioCard } from "../parts/scenario-card.tsx";
import type { Screen } from "../screen.ts";
import { useCloseThen, useSession } from "../session/context.tsx";
import { hasOwnTables, scenarioUnderHouseRules, underHouseRules } from "../stores/house-rules.ts";
import { withFreeName } from "../stores/kept-battles.ts";
import { ownScenariosField } from "../stores/own-scenarios.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside, Fault, Line } from "../ui/layout.tsx";
import { useSearch } from "../ui/search.tsx";

/** Starts a battle from one of the GM's own scenarios, or from a shipped one. */
export function scenariosScreen(): Screen {
  return { id: "scenarios", title: "menu.scenarios", width: 720, content: <Scenarios /> };
}

function Scenarios(): VNode {
  const { host } = useSession();
  const { words, games } = host;
  const shipped = useMemo(
    () => Object.keys(games.scenarios).map((id) => ({ id, battle: games.openScenario(id) })),
    [games],
  );
  const { own, fault } = readOwn(host);
  const search = useSearch(own.length + shipped.length);
  const matches = ({ name, description, ruleset }: Battle): boolean =>
    search.matches(words.name(name), words.name(description), words.text(`ruleset.${ruleset}`));
  const ownFound = own.filter(({ value }) => matches(value.battle));
  const shippedFound = shipped.filter(({ battle }) => matches(battle));

  return (
    <div class="sc-screen sc-scenarios">
      <HouseRulesChoice />
      <Line>
        {search.box}
        <span>{words.text("level.title")}</span>
        <EnumSelect
          field={levelField(host)}
          label={words.text("level.title")}
          keyOf={(id) => `level.${id}`}
        />
      </Line>
      {(ownFound.length > 0 || fault) && <h2>{words.text("scenarios.own")}</h2>}
      <Fault of={fault} />
      {ownFound.map((item) => (
        <OwnCard
          key={item.key}
          item={item}
          otherNames={own.flatMap((other) => (other === item ? [] : other.value.battle.name))}
        />
      ))}
      {own.length > 0 && shippedFound.length > 0 && <h2>{words.text("scenarios.shipped")}</h2>}
      {shippedFound.map(({ id, battle }) => (
        <ScenarioCard key={id} battle={battle}>
          <Starters
            name="openScenario"
            id={id}
            battle={battle}
            setUp={() => scenarioUnderHouseRules(host, id)}
          />
        </ScenarioCard>
      ))}
      {ownFound.length + shippedFound.length === 0 && <Aside>{words.text("common.nothingFound")}</Aside>}
    </div>
  );
}

/** The shipped scenarios are offered even if the GM's own cannot be read. */
function readOwn(host: Host): { own: ItemField<OwnScenario>[]; fault?: Phrase } {
  try {
    return { own: ownScenariosField(host).items() };
  } catch (error) {
    return { own: [], fault: errorPhrase(error) };
  }
}

function OwnCard({ item, otherNames }: { item: ItemField<OwnScenario>; otherNames: readonly Name[] }): VNode {
  const { host } = useSession();
  const { words } = host;
  const { id, battle } = item.value;
  const name = item.at("battle").at("name").under(freeNameSchema(words, otherNames));
  const heading = (
    <Line>
      <TextInput field={name} label={words.text("sheet.column.name")} required />
    </Line>
  );
  return (
    <ScenarioCard battle={battle} heading={heading}>
      {hasOwnTables(host, battle) && <Aside>{words.text("houseRules.ownTables")}</Aside>}
      <Starters name="openOwn" id={id} battle={battle} setUp={() => underHouseRules(host, battle)}>
        <DiscardButton name="discardOwn" value={id} discard={() => item.remove()} />
      </Starters>
    </ScenarioCard>
  );
}

interface StartersProps {
  readonly name: string;
  readonly id: string;
  readonly battle: Battle;
  /** Returns the battle as it is to be played. */
  readonly setUp: () => Battle;
  readonly children?: ComponentChildren;
}

/** The buttons that set a scenario up, or begin it against the computer. */
function Starters({ name, id, battle, setUp, children }: StartersProps): VNode {
  const session = useSession();
  const closeThen = useCloseThen();
  const { host } = session;
  const { words } = host;
  const sides = soloSides(host, battle);
  return (
    <>
      <Buttons>
        <Button
          name={name}
          value={id}
          main
          onClick={() => closeThen(() => host.open(withFreeName(host, setUp())))}
        >
          {words.text("scenarios.open")}
        </Button>
        {children}
      </Buttons>
      {sides.length > 0 && (
        <Buttons small label={words.text("scenarios.solo")}>
          <span class="sc-aside">{words.text("scenarios.solo")}</span>
          {sides.map((side) => (
            <Button
              key={side.id}
              name="playSolo"
              value={`${id} ${side.id}`}
              onClick={() => closeThen(() => openSolo(session, setUp(), side.id))}
            >
              {words.name(side.name)}
            </Button>
          ))}
        </Buttons>
      )}
    </>
  );
}
