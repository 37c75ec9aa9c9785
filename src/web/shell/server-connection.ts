// The connection to the host on the server, with the page's timers, cookie and network events.
import { io } from "socket.io-client";
import { RemoteConnection, SOCKET_OPTIONS, type Connection } from "../../host/api/index.ts";
import { browserEnvironment } from "./environment.ts";
import { connectionProblem, setBackups } from "./host.ts";
import { openLinkedSession } from "./join-household.tsx";
import { secretIn } from "./router.ts";
import { serverBackups } from "./server-backups.ts";
import { mayBeLockedOut, openSession, session } from "./session.ts";

export function connectToServer(): Connection {
  const connection: RemoteConnection = new RemoteConnection({
    openSession: openLinkedSession,
    newSocket: () => io(SOCKET_OPTIONS),
    newId: () => browserEnvironment.newId(),
    fraction: Math.random,
    setTimer(ms, then) {
      const timer = setTimeout(then, ms);
      return () => clearTimeout(timer);
    },
    onProblem(problem) {
      connectionProblem.value = problem && { ...problem, retry: () => connection.redial() };
    },
  });
  for (const change of ["offline", "online"]) addEventListener(change, () => connection.redial());
  addEventListener("hashchange", () => secretIn("join") !== null && location.reload());
  // The owner's link, opened in another tab, gives this one its cookie too.
  addEventListener("focus", async () => {
    if (mayBeLockedOut() && (await openSession()).ok && session.value?.owner) location.reload();
  });
  setBackups(serverBackups);
  return connection;
}
