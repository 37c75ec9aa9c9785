import type { JSX } from "preact";
import { lazy } from "../shell/lazy.tsx";
import { NotFound } from "../shell/masthead.tsx";
import { route } from "../shell/router.ts";
import { Game } from "./game/game.tsx";
import { Menu } from "./menu/menu.tsx";

// Practice, review and "How to play" are fetched only when they are opened.
const SCREENS = new Map(
  Object.entries(import.meta.glob<{ default: () => JSX.Element }>("./*/page.tsx")).map(
    ([file, load]) => [file.split("/")[1], lazy(load)],
  ),
);

export default function CarromPage(): JSX.Element {
  const [, screen, tableId] = route.value.path;
  if (screen === undefined) return <Menu />;
  if (screen === "t" && tableId) return <Game key={tableId} tableId={tableId} />;
  const Screen = SCREENS.get(screen) ?? NotFound;
  return <Screen />;
}
