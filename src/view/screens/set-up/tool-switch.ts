import type { Tool } from "../../session/pointer/tool.ts";
import type { BattleChange } from "../../session/sender.ts";
import type { Session } from "../../session/session.ts";

/** Returns the props of a button that takes up a tool, and puts it down when it is pressed again. */
export function toolSwitch({ pointer }: Session, tool: Tool): { pressed: boolean; onClick: () => void } {
  const pressed = pointer.tool?.id === tool.id;
  return { pressed, onClick: () => pointer.useTool(pressed ? undefined : tool) };
}

/** For a tool that is used once: puts it down, and makes its change. Returns whether the change was accepted. */
export function editOnce({ pointer, sender }: Session, change: BattleChange): Promise<boolean> {
  pointer.useTool(undefined);
  return sender.edit(change);
}
