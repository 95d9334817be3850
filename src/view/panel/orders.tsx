import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isOnTable } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import type { CommandOf } from "../../rules/commands/command.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { gap } from "../../rules/geometry/base.ts";
import type { FigureAction } from "../../rules/ruleset/ruleset.ts";
import { presentForecast } from "../explain/forecast.ts";
import { type ReadiedAction, forecastOf, intentOf } from "../gestures/intent.ts";
import type { Allocation } from "../gestures/allocation.ts";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { Forecast } from "../parts/forecast.tsx";
import { type AtBattle, useBattle } from "../session/use-battle.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

const MAX_TARGETS = 8;

interface Props {
  readonly figures: readonly Figure[];
}

/** What the selected figures may be told to do, or else the order that is half given. */
export function Orders({ figures }: Props): VNode {
  const { session, ruleset, words } = useBattle();
  const { readied, allocation } = session.pointer;
  if (allocation) return <WhoGoes allocation={allocation} />;
  if (readied) return <Readied readied={readied} figures={figures} />;
  return (
    <>
      <Gaits figures={figures} />
      <Buttons label={words.text("selection.actions")}>
        {ruleset.figureActions.map((action) => (
          <ActionButtons key={action.id} action={action} figures={figures} />
        ))}
        <SpreadSwitch figures={figures} />
      </Buttons>
    </>
  );
}

/** Offered while several that can shoot are selected. */
function SpreadSwitch({ figures }: Props): VNode | null {
  const { session, battle, game, words } = useBattle();
  const { spreadsFire } = session.options;
  if (figures.filter((figure) => game.tactics?.shot.suits(battle, figure)).length < 2) return null;
  return (
    <Button
      name="spread"
      title={words.text("selection.spreadHint")}
      pressed={spreadsFire.value}
      onClick={() => (spreadsFire.value = !spreadsFire.value)}
    >
      {words.text("selection.spread")}
    </Button>
  );
}

/** Those of the first figure that has a choice. */
function Gaits({ figures }: Props): VNode | null {
  const { session, battle, ruleset, words } = useBattle();
  const chooser = figures.find((figure) => ruleset.movement.reach(battle, figure).length > 1);
  if (!chooser) return null;
  const reach = ruleset.movement.reach(battle, chooser);
  const chosen = session.selection.gait;
  return (
    <div class="sc-gaits" role="group" aria-label={words.text("selection.gait")}>
      {reach
        .toSorted((a, b) => a.left - b.left)
        .map(({ gait, left }) => (
          <Button
            key={gait}
            name="gait"
            value={gait}
            pressed={gait === (chosen.value ?? reach[0]?.gait)}
            onClick={() => (chosen.value = gait)}
          >
            {words.text(`gait.${gait}`)} <small>{words.text("tip.length", { length: left })}</small>
          </Button>
        ))}
    </div>
  );
}

function ActionButtons({ action, figures }: Props & { action: FigureAction }): VNode | null {
  const here = useBattle();
  const { session, battle, words, say } = here;
  const { pointer } = session;
  const suited = figures.filter((figure) => action.suits(battle, figure));
  if (suited.length === 0) return null;
  const name = words.text(`action.${action.id}.name`);
  const options = action.options ? optionsOf(here, action, suited) : [undefined];
  return (
    <>
      {options.map((option) => {
        const readied = { action, option: option?.id };
        const { refusal } = intentOf(battle, figures, readied);
        return (
          <Button
            key={option?.id}
            name="take"
            value={action.id}
            data-option={option?.id}
            title={refusal ? say(explain(refusal)) : words.text(`action.${action.id}.hint`)}
            aria-disabled={refusal && true}
            onClick={() => pointer.take(readied)}
          >
            {option ? words.text("tip.action", { action: name, target: option.label }) : name}
          </Button>
        );
      })}
    </>
  );
}

/** One option may mean a sword to an officer and a bayonet to his men, so its label names all that it stands for. */
function optionsOf(
  { battle, say }: AtBattle,
  action: FigureAction,
  figures: readonly Figure[],
): { id: string; label: string }[] {
  const labels = new Map<string, Set<string>>();
  for (const { id, label } of figures.flatMap((figure) => action.options?.(battle, figure) ?? []))
    labels.set(id, (labels.get(id) ?? new Set<string>()).add(say(label)));
  return Array.from(labels, ([id, each]) => ({ id, label: [...each].join(" / ") }));
}

function Readied({ readied, figures }: Props & { readied: ReadiedAction }): VNode {
  const here = useBattle();
  const { session, battle, words } = here;
  const { pointer, hover } = session;
  const { action } = readied;
  const targets = action.target ? nearestTargets(here, figures, readied) : [];
  return (
    <div class="sc-readied" tabIndex={-1} ref={scrollIntoView}>
      <Aside>
        <b class="sc-prompt">{words.text(`action.${action.id}.name`)}.</b>{" "}
        {words.text(`action.${action.id}.hint`)}
      </Aside>
      {action.target ? (
        <p>{targets.length > 0 ? words.text("selection.pickTarget") : words.text("selection.noTargets")}</p>
      ) : (
        <Forecast
          forecast={presentForecast(
            words,
            namesOf(battle),
            forecastOf(battle, intentOf(battle, figures, readied)),
          )}
        />
      )}
      <Buttons small>
        {targets.map(({ target, chance }) => (
          <Button
            key={target.id}
            name="target"
            value={target.id}
            onClick={() => pointer.clickOn(target.id)}
            {...hover.highlights([target.id])}
          >
            {words.name(namedIn(battle, target))} <b>{chance !== undefined && words.percent(chance)}</b>
          </Button>
        ))}
      </Buttons>
      <Buttons>
        {action.target === "enemy" && <SpreadSwitch figures={figures} />}
        {!action.target && (
          <Button name="confirm" main onClick={() => pointer.take(readied)}>
            {words.text("common.confirm")}
          </Button>
        )}
        <Button name="cancel" onClick={() => pointer.cancel()}>
          {words.text("common.cancel")}
        </Button>
      </Buttons>
    </div>
  );
}

/** For those who play by keyboard, and for targets with no base of their own. */
function nearestTargets(
  { battle }: AtBattle,
  figures: readonly Figure[],
  readied: ReadiedAction,
): { target: Figure; chance: number | undefined }[] {
  const [from] = figures;
  const candidates = from ? battle.figures.filter(isOnTable).sort((a, b) => gap(from, a) - gap(from, b)) : [];
  const targets = [];
  for (const target of candidates) {
    const intent = intentOf(battle, figures, readied, target);
    if (!intent.refusal) targets.push({ target, chance: forecastOf(battle, intent)?.odds[0]?.chance });
    if (targets.length === MAX_TARGETS) break;
  }
  return targets;
}

function WhoGoes({ allocation: { command, claims, chosen } }: { allocation: Allocation }): VNode {
  const { session, battle, words } = useBattle();
  const { pointer, hover } = session;
  const leftBySquad = new Map(claims.map(({ squad, left }) => [squad, left]));
  const left = [...leftBySquad.values()].reduce((sum, each) => sum + each, 0);
  return (
    <div class="sc-readied" tabIndex={-1} ref={scrollIntoView}>
      <p class="sc-prompt">
        {command.type === "act" && `${describeOrder(words, battle, command)}. `}
        {words.text("selection.whoGetsOrders", { left, count: claims.length })}
      </p>
      <Buttons small>
        {claims.map((claim) => (
          <Button
            key={claim.figure}
            name="target"
            value={claim.figure}
            pressed={chosen.includes(claim)}
            onClick={() => pointer.clickOn(claim.figure)}
            {...hover.highlights([claim.figure])}
          >
            {words.name(figureOf(battle, claim.figure))}{" "}
            <b>{claim.chance !== undefined && words.percent(claim.chance)}</b>
          </Button>
        ))}
      </Buttons>
      <Buttons>
        <Button name="giveOrders" main disabled={chosen.length === 0} onClick={() => pointer.confirmWho()}>
          {words.text("common.confirm")}
        </Button>
        <Button name="cancel" onClick={() => pointer.cancel()}>
          {words.text("common.cancel")}
        </Button>
      </Buttons>
    </div>
  );
}

function describeOrder(words: Words, battle: Battle, { action, target }: CommandOf<"act">): string {
  const name = words.text(`action.${action}.name`);
  return target === undefined
    ? name
    : words.text("tip.action", { action: name, target: { figure: target } }, namesOf(battle));
}

/** Under a hero's many rules, the prompt may begin below the fold. */
function scrollIntoView(prompt: HTMLElement | null): void {
  prompt?.scrollIntoView({ block: "nearest" });
}
