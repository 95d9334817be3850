import { useLayoutEffect } from "preact/hooks";
import { useSession } from "./context.tsx";

/** For a screen that hands out tools: puts down the one in use when the component goes. */
export function useToolScope(): void {
  const { pointer } = useSession();
  useLayoutEffect(() => () => pointer.useTool(undefined), [pointer]);
}
