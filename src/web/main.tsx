import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/controls.css";
import { App } from "./shell/app.tsx";
import { setHost } from "./shell/host.ts";
import { followLinks } from "./shell/router.ts";
import { connectToServer } from "./shell/server-connection.ts";

setHost(connectToServer());
followLinks();
render(<App />, document.getElementById("app")!);
