import type { VNode } from "preact";
import { LessonLine } from "../screens/lesson.tsx";
import { Banner } from "../tip/banner.tsx";
import { Caption } from "../tip/caption.tsx";
import { Notice } from "../tip/notice.tsx";
import { Tip } from "../tip/tip.tsx";

/** All that floats over the table, on both hosts. */
export function OverTheTable(): VNode {
  return (
    <>
      <Tip />
      <Notice />
      <Banner />
      <Caption />
      <LessonLine />
    </>
  );
}
