// `parlour/craps`. Whatever is exported here is supported for good, so it is little.
export { play, replay, seededRandom } from "../core/index.ts";
export {
  accountOf,
  craps,
  type CrapsEvent,
  type CrapsMove,
  type CrapsSetup,
  type CrapsState,
  describe,
  fractionText,
  isMove,
  oddsTable,
  parseCommand,
  type TableRules,
  TABLES,
} from "../craps/index.ts";
