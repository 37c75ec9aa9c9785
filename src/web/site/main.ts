// The static site: the same screens, with the host in the page.
import { startApp } from "../shell/start.tsx";
import { connectToDevice } from "../device/connection.ts";
import { listenForInstallPrompt } from "./install.ts";
import { keepForOffline } from "./offline.ts";
import { announceWhenReady } from "./status.tsx";
// All that a first stroke needs comes with this script, since a round trip costs more than they do.
import "../home/page.tsx";
import "../carrom/page.tsx";
import "../craps/picture.tsx";

listenForInstallPrompt();
void startApp(connectToDevice).then(announceWhenReady);
void keepForOffline();
