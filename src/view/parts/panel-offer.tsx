import type { VNode } from "preact";
import { type ButtonProps, TaskButton } from "../ui/button.tsx";

interface Props extends ButtonProps {
  readonly label: string;
  /** Said above the button. */
  readonly about?: string | undefined;
}

/** A button in the panel for something that is no action of the battle's rules. */
export function PanelOffer({ label, about, ...button }: Props): VNode {
  return (
    <div class="sc-panel-offer">
      {about && <p>{about}</p>}
      <TaskButton {...button}>{label}</TaskButton>
    </div>
  );
}
