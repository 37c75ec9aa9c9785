import { render } from "preact";
import "./tokens.css";
import "./base.css";
import "./messages.css";
import "./controls.css";
import type { Connection } from "../../host/api/index.ts";
import { startLanguage } from "../language/choice.ts";
import { App } from "./app.tsx";
import { setHost } from "./host.ts";
import { showUncaughtErrors } from "./lazy.tsx";
import { followLinks } from "./router.ts";

export async function startApp(connect: () => Connection): Promise<void> {
  showUncaughtErrors();
  setHost(connect());
  followLinks();
  const root = document.getElementById("app")!;
  await startLanguage(root);
  // The static site's page has something to look at until now.
  root.replaceChildren();
  render(<App />, root);
}
