import type { Parts } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { IconButton } from "./controls.tsx";

type UsedParts = Parts<"navigation" | "commands">;

interface BarProps extends Readonly<Record<"caption" | "clock" | "exit", string>> {
  readonly parts: UsedParts;
  readonly children?: ComponentChildren;
}

export function TopBar({ caption, clock, exit, parts, children }: BarProps) {
  const { muted } = parts.preferences;
  return (
    <header class="bar">
      <h1>
        <bdi>{caption}</bdi>
      </h1>
      <time>{clock}</time>
      <div>
        {children}
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={parts.text.actions.mute}
          pressed={muted}
          run={() => parts.commands.run("mute")}
        />
        <IconButton icon="close" label={exit} run={() => parts.navigation.back()} />
      </div>
    </header>
  );
}
