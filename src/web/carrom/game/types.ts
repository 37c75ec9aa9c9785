import type { Table, TableView } from "../../../host/api/index.ts";

export type CarromTable = Table<"carrom">;
export type CarromView = TableView<"carrom">;
