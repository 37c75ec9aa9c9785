// The connection to a host that runs in the page, for the static site.
import {
  createHost,
  createMemoryStore,
  MACHINE_HOUSEHOLD,
  TICK_MS,
  type Connection,
} from "../../host/index.ts";
import { browserEnvironment } from "../shell/environment.ts";
import { setBackups } from "../shell/host.ts";

export function connectToDevice(): Connection {
  const host = createHost({ store: createMemoryStore(), environment: browserEnvironment });
  setInterval(() => void host.tick(), TICK_MS);
  setBackups({
    backUp: () => host.backUp(MACHINE_HOUSEHOLD),
    restore: (file, choice) => host.restore(MACHINE_HOUSEHOLD, file, choice),
  });
  return host.connect(MACHINE_HOUSEHOLD);
}
