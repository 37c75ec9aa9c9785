// The static site: the same screens, with the host in the page.
import { startApp } from "../shell/start.tsx";
import { connectToDevice } from "../device/connection.ts";

startApp(connectToDevice);
