import type { Parts, Screen } from "@wellduel/client-core";

type UsedParts = Parts<
  | "client"
  | "navigation"
  | "replays"
  | "tournaments"
  | "settings"
  | "readiness"
  | "chat"
  | "notices"
  | "download"
  | "keyboard"
  | "commands"
  | "platform"
  | "shell"
>;

export interface PageProps {
  readonly screen: Screen;
  readonly parts: UsedParts;
}
