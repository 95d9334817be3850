import { computed, effect, signal, untracked } from "@preact/signals";
import { linesKnownTo } from "../../rules/battle/knowledge.ts";
import type { Lesson, Line } from "../meanings.ts";
import { watchNewEntries } from "../session/new-entries.ts";
import type { Session } from "../session/session.ts";
import { prefers, remember, remembered } from "../stores/preferences.ts";
import { isCalledFor } from "./lessons.ts";

/** In milliseconds: a lesson that nobody closes gives way to the next after this long. */
const TIME_TO_READ = 20_000;

/** The lessons that are due to one user, shown one at a time. Each is shown once, and the client's store remembers it. */
export class Teacher {
  readonly #due = signal<readonly Lesson[]>([]);

  constructor(private readonly session: Session) {}

  /** A lesson waits while fights are being told. */
  get lesson(): Lesson | undefined {
    const { host, view, telling } = this.session;
    const [first] = this.#due.value.filter((lesson) => view?.game.lessons?.includes(lesson));
    return telling.at || !prefers(host, "lessons") ? undefined : first;
  }

  close(lesson: Lesson): void {
    this.#due.value = this.#due.peek().filter((each) => each !== lesson);
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { session } = this;
    const shown = computed(() => this.lesson);
    const hasNext = computed(() => this.#due.value.length > 1);
    const stops = [
      watchNewEntries(session.host, ({ events }) => {
        const { seat, view } = session;
        if (seat && view) this.#consider(linesKnownTo(seat.journal.battle, view.sides, events));
      }),
      effect(() => {
        if (session.notices.current) untracked(() => this.#consider([]));
      }),
      effect(() => {
        const lesson = shown.value;
        if (lesson) untracked(() => void remember(session.host, keyOf(lesson), true));
      }),
      effect(() => {
        const lesson = shown.value;
        const timer =
          lesson && hasNext.value ? setTimeout(() => this.close(lesson), TIME_TO_READ) : undefined;
        return () => clearTimeout(timer);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #consider(lines: readonly Line[]): void {
    const { host, seat, view, notices } = this.session;
    if (!seat || view?.battle.stage !== "playing" || !prefers(host, "lessons")) return;
    const occasion = { view, sender: seat.sender, lines, notice: notices.current?.message };
    const due = this.#due.peek();
    const fresh = (view.game.lessons ?? []).filter(
      (lesson) =>
        !due.includes(lesson) && remembered(host, keyOf(lesson)) !== true && isCalledFor(lesson, occasion),
    );
    if (fresh.length > 0) this.#due.value = [...due, ...fresh];
  }
}

function keyOf({ id }: Lesson): string {
  return `lesson-${id}`;
}
