import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isInPlay } from "../../rules/battle/figure.ts";
import { lessonText } from "../explain/lessons.ts";
import { Teacher } from "../explain/teacher.ts";
import { useSession } from "../session/context.tsx";
import { togglePreference } from "../stores/preferences.ts";
import { keepClear } from "../tip/keep-clear.ts";
import { Button } from "../ui/button.tsx";
import { referenceScreen } from "./reference.tsx";

/** Over the table: a rule in one line, the first time that it touches this user's figures. */
export function LessonLine(): VNode {
  const session = useSession();
  const teacher = useMemo(() => new Teacher(session), [session]);
  useLayoutEffect(() => teacher.start(), [teacher]);
  const { lesson } = teacher;
  const { host, battle } = session;
  const { words } = host;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current && battle) keepClear(box.current, battle.figures.filter(isInPlay), session);
  }, [lesson, battle?.figures]);
  return (
    <div class="sc-corner" role="status">
      {lesson && battle && (
        <div class="sc-lesson" ref={box}>
          <p>{lessonText(words, battle, lesson)}</p>
          <div class="sc-corner-buttons sc-small">
            <Button
              name="readRule"
              value={lesson.rule}
              onClick={() => session.show(referenceScreen(lesson.rule))}
            >
              {words.text("card.rule", { rule: lesson.rule })}
            </Button>
            <Button
              name="stopLessons"
              onClick={() => session.attempt(() => togglePreference(host, "lessons"))}
            >
              {words.text("lessons.stop")}
            </Button>
            <Button name="closeLesson" main onClick={() => teacher.close(lesson)}>
              {words.text("lessons.close")}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
