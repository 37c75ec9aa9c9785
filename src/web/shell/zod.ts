// What "zod" resolves to in the browser app, by an alias in vite.config.ts. Zod tries eval as it
// builds its first object schema, and browsers report that our content policy blocked it. The
// setting is global, so it is made here, where no program that imports the library loads it.
import { config } from "zod/v4";

config({ jitless: true });

export { z } from "zod/v4";
