import type { VNode } from "preact";
import { areComputers } from "../../opponent/computer-squads.ts";
import { sideOf, squadOf } from "../../rules/battle/forces.ts";
import { judgeTurnAction } from "../../rules/commands/act.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { playsFor } from "../../rules/commands/sender.ts";
import type { TurnAction } from "../../rules/ruleset/ruleset.ts";
import { giveHint } from "../computer/hint.ts";
import { presentResult } from "../explain/aims.ts";
import { describeRule } from "../explain/special-rules.ts";
import { SetUpFaults } from "../parts/set-up-faults.tsx";
import { summaryScreen } from "../screens/summary.tsx";
import { yetToAct } from "../session/next.ts";
import { type AtBattle, useBattle } from "../session/use-battle.ts";
import { TAPE, toggleTape } from "../tools/tape.ts";
import { awaitedFrom } from "../turn-alert.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside, Swatch } from "../ui/layout.tsx";

interface Headline {
  readonly title: string;
  readonly advice: string | undefined;
  readonly sides: readonly string[];
}

/** Whose move it is, and the buttons that move the game on. */
export function Tracker(): VNode {
  const here = useBattle();
  const { session, seat, battle, ruleset, words } = here;
  const { title, sides } = headlineOf(here);
  const isCalled =
    awaitedFrom(seat) && (!session.host.hotSeat || battle.squads.some(({ computer }) => computer));
  const actions =
    isOwnMove(here) && !battle.pending ? ruleset.turnActions.filter((each) => each.suits(battle)) : [];
  const weather = describeWeather(here);
  return (
    <section class="sc-tracker" aria-label={words.text("tracker.title")} tabIndex={-1}>
      <p class="sc-kicker">
        {isCalled ? (
          <b class="sc-called">{words.text("call.move")}</b>
        ) : (
          <span>{words.name(battle.name)}</span>
        )}
        <span>{roundOf(here)}</span>
      </p>
      <h2 aria-live="polite">
        {sides.map((id) => (
          <Swatch colour={sideOf(battle, id).colour} />
        ))}
        {title}
      </h2>
      {weather && <Aside>{weather}</Aside>}
      {seat.sender.gm && <SetUpFaults />}
      {battle.stage === "setUp" && seat.sender.gm && (
        <Button name="begin" main onClick={() => session.sender.send({ type: "begin" })}>
          {words.text("tracker.begin")}
        </Button>
      )}
      {battle.stage === "over" && (
        <Button name="summary" main onClick={() => session.show(summaryScreen(seat.journal))}>
          {words.text("summary.title")}
        </Button>
      )}
      {actions.map((action, place) => (
        <TurnButtons key={action.id} action={action} isFirst={place === 0} />
      ))}
      <Aids />
    </section>
  );
}

/** What to do next, until the player has selected a figure that can do it. */
export function Advice(): VNode | null {
  const here = useBattle();
  const { advice } = headlineOf(here);
  const isActing = here.session.selection.figures.length > 0 && isOwnMove(here);
  return advice === undefined || isActing ? null : <p class="sc-advice">{advice}</p>;
}

function TurnButtons({ action, isFirst }: { action: TurnAction; isFirst: boolean }): VNode {
  const { session, battle, words, say } = useBattle();
  const { sender, hover } = session;
  const label = words.text(`action.${action.id}.name`);
  const take = (option: string | undefined): void => {
    // Until the referee has answered, the button is still that of the move that is ending.
    if (!sender.isBusy)
      void sender.send({ type: "act", action: action.id, figures: [], ...(option && { option }) });
  };
  return (
    <Buttons>
      {action.options && <span class="sc-heading">{label}</span>}
      {(action.options?.(battle) ?? [undefined]).map((option) => {
        const { refusal } = judgeTurnAction(battle, action, option?.id);
        return (
          <Button
            key={option?.id}
            name="takeTurn"
            value={action.id}
            data-option={option?.id}
            main={isFirst && !option}
            title={refusal ? say(explain(refusal)) : words.text(`action.${action.id}.hint`)}
            aria-disabled={refusal && true}
            onClick={() => take(option?.id)}
            {...hover.highlights(option?.figures)}
          >
            {option ? say(option.label) : label}
          </Button>
        );
      })}
      {isFirst && <YetToAct />}
    </Buttons>
  );
}

/** Those that this user would leave idle by passing play on. */
function YetToAct(): VNode | null {
  const { session, battle, words } = useBattle();
  const waiting = new Set(yetToAct(session));
  const ids = battle.figures
    .filter((figure) => waiting.has(figure) && !squadOf(battle, figure.squad).computer)
    .map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <Button
      name="selectIdle"
      class="sc-yet-to-act"
      title={words.text("forces.selectSquad")}
      onClick={() => session.selection.set(ids)}
      {...session.hover.highlights(ids)}
    >
      {words.text("tracker.yetToAct", { count: ids.length })}
    </Button>
  );
}

function Aids(): VNode {
  const { session, seat, game, words } = useBattle();
  const { showsOutlook } = session.options;
  return (
    <Buttons small>
      <Button name="undo" title={words.text("tracker.undoHint")} onClick={() => session.undo()}>
        {words.text("tracker.undo")}
      </Button>
      <Button name="tape" pressed={session.pointer.tool?.id === TAPE} onClick={() => toggleTape(session)}>
        {words.text("tracker.tape")}
      </Button>
      <Button
        name="outlook"
        title={words.text("tracker.outlookHint")}
        pressed={showsOutlook.value}
        onClick={() => (showsOutlook.value = !showsOutlook.value)}
      >
        {words.text("key.outlook")}
      </Button>
      {game.tactics && awaitedFrom(seat) === "move" && (
        <Button name="hint" onClick={() => giveHint(session)}>
          {words.text("hint.ask")}
        </Button>
      )}
    </Buttons>
  );
}

function isOwnMove({ battle, ruleset, seat }: AtBattle): boolean {
  if (battle.stage !== "playing") return false;
  const { sides } = ruleset.due(battle);
  return playsFor(battle, seat.sender, sides) && !areComputers(battle, sides);
}

function headlineOf(here: AtBattle): Headline {
  const { session, seat, battle, ruleset, words, say } = here;
  if (battle.stage === "over")
    return { ...presentResult(words, battle), sides: battle.result?.winners ?? [] };
  if (battle.stage === "setUp") {
    const advice = words.text(seat.sender.gm ? "tracker.setUpGm" : "tracker.setUp");
    return { title: words.text("stage.setUp"), advice, sides: [] };
  }
  const { sides, title, advice } = ruleset.due(battle);
  const computer = session.host.isPaused ? "tracker.computerWaits" : "tracker.computer";
  const waiting = words.text(areComputers(battle, sides) ? computer : "tracker.waiting");
  return {
    title: say(title),
    advice: battle.pending ? undefined : isOwnMove(here) ? say(advice) : waiting,
    sides,
  };
}

function describeWeather({ battle, ruleset, words }: AtBattle): string {
  const { name, sight, rules } = battle.conditions;
  const limit =
    sight === null
      ? name && `${words.name(name)}.`
      : words.text("sight.limited", { name: name || "@conditions.unnamed", sight });
  return [limit, ...rules.map((rule) => describeRule(words, rule, { ruleset, battle, isForAll: true }))]
    .join(" ")
    .trim();
}

function roundOf({ battle: { round, stage, settings }, words }: AtBattle): string | undefined {
  if (stage === "setUp") return undefined;
  return settings.rounds === null
    ? words.text("stage.playing", { round })
    : words.text("tracker.roundOf", { round, rounds: settings.rounds });
}
