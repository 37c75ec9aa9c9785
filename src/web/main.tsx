import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/controls.css";
import { App } from "./shell/app.tsx";
import { setHost } from "./shell/host.ts";
import { showUncaughtErrors } from "./shell/lazy.tsx";
import { followLinks, navigate } from "./shell/router.ts";
import { connectToServer } from "./shell/server-connection.ts";

showUncaughtErrors();
// The server adds this to an invitation once it has seen that the browser is not the owner's.
if (location.search === "?guest") navigate(location.pathname + location.hash, { replace: true });
setHost(connectToServer());
followLinks();
render(<App />, document.getElementById("app")!);
