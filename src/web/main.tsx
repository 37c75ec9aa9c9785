// The app as a Parlour server serves it. site/main.ts starts the static site.
import { startApp } from "./shell/start.tsx";
import { currentAddress, navigate } from "./shell/router.ts";
import { connectToServer } from "./shell/server-connection.ts";

// The server adds this to an invitation once it has seen that the browser is not the owner's.
const { pathname, search, hash } = currentAddress();
if (search === "?guest") navigate(pathname + hash, { replace: true });
void startApp(connectToServer);
