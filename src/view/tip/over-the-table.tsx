import type { VNode } from "preact";
import { Banner } from "./banner.tsx";
import { Notice } from "./notice.tsx";
import { Tip } from "./tip.tsx";

/** All that floats over the table, on both hosts. */
export function OverTheTable(): VNode {
  return (
    <>
      <Tip />
      <Notice />
      <Banner />
    </>
  );
}
