export type MorePane = "players" | "help" | "rules";

export function moreAddress(pane: MorePane): string {
  return `/carrom?more=${pane}`;
}
