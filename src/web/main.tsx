import { render } from "preact";
import "./shell/tokens.css";
import "./shell/base.css";
import "./shell/controls.css";
import { App } from "./shell/app.tsx";
import { followLinks } from "./shell/router.ts";

followLinks();
render(<App />, document.getElementById("app")!);
