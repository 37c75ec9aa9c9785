// What "zod" resolves to for the app's schemas: see src/protocol/package.json. Zod tries eval as it
// builds its first object schema, and browsers report that our content policy blocked it. The
// setting is global, so it is made here, where no program that imports the library loads it.
import { config } from "zod/v4";

config({ jitless: true });

export { z } from "zod/v4";
