import { deepEqual } from "fast-equals";
import { type Answer, drive, type Faces, type Procedure, type Roll } from "../dice/procedure.ts";
import { accepts, type Question, typedFaces, type TypedDice } from "../dice/question.ts";
import type { Dice } from "../dice/seeded.ts";
import { phrase } from "../phrase.ts";
import { admit } from "./admission.ts";
import type { Battle, Pending } from "../battle/battle.ts";
import { carryOut } from "./carry-out.ts";
import type { Command } from "./command.ts";
import { applyEvents } from "../journal/draft.ts";
import { type BattleEvent, reversalOf, rolledEvent } from "../journal/events.ts";
import type { Entry, Journal } from "../journal/journal.ts";
import { Play } from "./play.ts";
import { impossible, isRefusal, type Refusal } from "./refusal.ts";
import type { Sender } from "./sender.ts";
import { takeBack } from "../journal/undo.ts";

/** A well-formed command, under the id that its sender gave it. */
export interface Submission {
  readonly id: string;
  readonly command: Command;
  readonly sender: Sender;
}

/** Yields each roll that it needs, and takes the faces. */
export type Adjudication<T = Entry | Refusal> = Generator<Roll, T, Faces>;

/** Returns the entry for a command, or its refusal. It changes nothing: the host stores the entry, then appends it. */
export function* adjudicate(journal: Journal, { id, command, sender }: Submission): Adjudication {
  const { ruleset, battle } = journal;
  const refusal = journal.has(id) ? impossible("repeated") : admit(ruleset, battle, command, sender);
  if (refusal) return refusal;

  if (command.type === "undo" || command.type === "rewind") {
    const reversal = takeBack(journal, command.type, sender);
    return isRefusal(reversal) ? reversal : { id, by: sender.id, command, ...reversal };
  }
  const events =
    command.type === "answer" && battle.pending
      ? yield* resume(journal, battle.pending, command.answer)
      : yield* start(journal, command, sender);
  return isRefusal(events) ? events : { id, by: sender.id, command, events };
}

/** Adjudicates with dice that answer at once, and appends the entry. */
export function submit(journal: Journal, submission: Submission, dice: Dice): Entry | Refusal {
  const outcome = drive(adjudicate(journal, submission), dice);
  if (!isRefusal(outcome)) journal.append(outcome);
  return outcome;
}

type Steps = Procedure<Refusal | undefined>;

/** A procedure that has stopped to ask something. */
interface Paused {
  readonly procedure: Steps;
  readonly play: Play;
  readonly asking: Roll | Question;
}

/** To run a long procedure again for each of its questions would take time by the square of its length. */
const pausedCache = new WeakMap<Journal, Paused & { readonly pending: Pending }>();

function* start(journal: Journal, command: Command, sender: Sender): Adjudication<BattleEvent[] | Refusal> {
  const { ruleset, battle } = journal;
  const play = new Play(battle, ruleset);
  const answers: Answer[] = [];
  const procedure = carryOut(ruleset, play, command, sender.gm);
  const stop = yield* run(procedure, procedure.next(), play, answers);
  if (!stop) return play.events;
  if (isRefusal(stop)) return stop;
  const pending = pause(journal, command, answers, { procedure, play, asking: stop });
  return [...play.events, pendingChange(battle.pending, pending)];
}

function pause(journal: Journal, command: Command, answers: Answer[], paused: Paused): Pending {
  const pending = { command, answers, question: questionOf(paused.asking), step: journal.entries.length };
  pausedCache.set(journal, { ...paused, pending });
  return pending;
}

function pendingChange(before: Pending | null, after: Pending | null): BattleEvent {
  return { type: "change", of: "battle", before: { pending: before }, after: { pending: after } };
}

/** Gives the waiting procedure an answer, and returns the new events. */
function* resume(journal: Journal, pending: Pending, answer: string): Adjudication<BattleEvent[]> {
  const kept = pausedCache.get(journal);
  pausedCache.delete(journal);
  const isCurrent = kept?.pending === pending && journal.entries.length === pending.step + 1;
  const { paused, corrections } = isCurrent ? { paused: kept, corrections: [] } : restore(journal, pending);
  if (!paused) return [...corrections, pendingChange(pending, null)];

  const { procedure, play, asking } = paused;
  const known = play.events.length;
  const answers = [...pending.answers, answer];
  const stop = yield* run(procedure, procedure.next(recordAnswer(asking, answer, play)), play, answers);
  if (stop && isRefusal(stop))
    throw new Error(`A waiting command was refused when it ran again: ${stop.code}.`);
  const after = stop ? pause(journal, pending.command, answers, { procedure, play, asking: stop }) : null;
  return [...corrections, ...play.events.slice(known), pendingChange(pending, after)];
}

/**
 * Runs the waiting procedure again with the stored answers. If a changed rule no longer leads to the same
 * question, the waiting command is withdrawn.
 */
function restore(
  journal: Journal,
  pending: Pending,
): { paused: Paused | undefined; corrections: BattleEvent[] } {
  const before = beforePendingCommand(journal);
  const play = new Play(before, journal.ruleset);
  // The command was admitted when it first came, so it has the rights that it needs.
  const procedure = carryOut(journal.ruleset, play, pending.command, true);
  const asking = rerun(procedure, play, pending);
  const correction = new Play(journal.battle);
  correction.replaceBattle({ ...withPlayersOf(journal.battle, asking ? play.battle : before), pending });
  if (!asking) correction.tell("questionWithdrawn");
  return { paused: asking && { procedure, play, asking }, corrections: correction.events };
}

/** The battle as it was before the waiting command began. */
function beforePendingCommand(journal: Journal): Battle {
  let before = journal.battle;
  for (const [, { events }] of journal.standing()) {
    before = applyEvents(before, reversalOf(events));
    if (!before.pending) break;
  }
  return before;
}

/** Squads may change hands while a question is open. */
function withPlayersOf(now: Battle, battle: Battle): Battle {
  const squads = battle.squads.map((squad, index) => {
    const { player, computer, level } = now.squads[index]?.id === squad.id ? now.squads[index] : squad;
    return { ...squad, player, computer, level };
  });
  return { ...battle, squads };
}

/** Feeds a procedure its stored answers. Returns what it asks next, if that is the open question. */
function rerun(procedure: Steps, play: Play, { answers, question }: Pending): Roll | Question | undefined {
  let next = procedure.next();
  for (const answer of answers) {
    if (next.done || !fits(next.value, answer)) return undefined;
    next = procedure.next(recordAnswer(next.value, answer, play));
  }
  if (next.done) return undefined;
  const asked = questionOf(next.value);
  const keyOf = (each: Question): unknown[] => [
    each.prompt.key,
    each.figure,
    each.kind === "choice"
      ? each.options.map(({ id }) => id)
      : each.kind === "dice" && [each.die, each.count],
  ];
  return deepEqual(keyOf(asked), keyOf(question)) ? next.value : undefined;
}

function fits(request: Roll | Question, answer: Answer): boolean {
  if (typeof answer === "string") return accepts(questionOf(request), answer);
  return (
    request.kind === "roll" &&
    answer.length === (request.count ?? 1) &&
    answer.every((face) => request.die.faces.includes(face))
  );
}

/** Converts an answer for the procedure, and logs any dice, whether rolled or typed in. */
function recordAnswer(request: Roll | Question, answer: Answer, play: Play): Answer {
  if (request.kind !== "roll") return answer;
  const faces = typeof answer === "string" ? (typedFaces(askForDice(request), answer) ?? []) : answer;
  play.events.push(rolledEvent(request, faces, typeof answer === "string"));
  return faces;
}

/** Feeds a procedure fresh dice until it ends or needs a player. The dice join `answers`. */
function* run(
  procedure: Steps,
  first: ReturnType<Steps["next"]>,
  play: Play,
  answers: Answer[],
): Adjudication<Refusal | Roll | Question | undefined> {
  let next = first;
  while (!next.done) {
    const request = next.value;
    if (request.kind !== "roll" || play.battle.settings.dice === "typed") return request;
    const faces = yield request;
    answers.push(faces);
    next = procedure.next(recordAnswer(request, faces, play));
  }
  return next.value;
}

function questionOf(request: Roll | Question): Question {
  return request.kind === "roll" ? askForDice(request) : request;
}

function askForDice({ die, count = 1, reason, figure, side }: Roll): TypedDice {
  const prompt = phrase("question.typedDice", {
    count,
    die: phrase(`die.${die.id}`),
    reason: phrase(`roll.${reason}`),
  });
  return {
    kind: "dice",
    die: die.id,
    count,
    prompt,
    ...(figure !== undefined && { figure }),
    ...(side !== undefined && { side }),
  };
}
