import { Component, type ComponentChildren } from "preact";
import { Unreadable } from "../../formats/unreadable.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { errorPhrase } from "../language/errors.ts";
import { Fault } from "./layout.tsx";

interface Props {
  readonly children: ComponentChildren;
}

/** Shows why its children cannot be rendered, as when they read stored data that is damaged. It tries again at each render. */
export class Guard extends Component<Props, { fault: Phrase | undefined }> {
  override componentWillReceiveProps(): void {
    this.setState({ fault: undefined });
  }

  override componentDidCatch(error: unknown): void {
    if (!(error instanceof Unreadable)) reportError(error);
    this.setState({ fault: errorPhrase(error) });
  }

  render(): ComponentChildren {
    return this.state.fault ? <Fault of={this.state.fault} /> : this.props.children;
  }
}
