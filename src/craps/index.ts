// The rules of craps, by The Parlour authors. docs/craps.md is the reference.

export {
  type Dice,
  FACES,
  hopFaces,
  hopNumber,
  isPair,
  loadedDice,
  rollDice,
  ROLLS,
  totalOf,
  TOTALS,
  waysToRoll,
} from "./dice.ts";
export { dollars, MAX_AMOUNT, signedDollars, STARTING_MONEY } from "./money.ts";
export {
  COMMISSION_ROUNDINGS,
  COMMISSION_TIMES,
  type Layout,
  LAYOUTS,
  LEAST_CENTRE_PAY,
  MAX_ODDS_MULTIPLE,
  movePuck,
  ODDS_LIMITS,
  OPENING_PUCK,
  PAY_NAMES,
  payAt,
  type PayName,
  pointNumbers,
  type Puck,
  tableNamed,
  type TableRules,
  TABLES,
  USUAL_PAYS,
} from "./table-rules.ts";

// The catalogue of bets.
export {
  BET_KINDS,
  type BetKind,
  betName,
  betTitle,
  betWords,
  CATALOGUE,
  isBetKind,
  isOffered,
  isSameSpot,
  type Spot,
  spotAt,
  spotsOf,
} from "./catalogue/catalogue.ts";
export type { Family } from "./catalogue/definition.ts";

// One player's bets against the puck, with no rack.
export {
  amountOn,
  type Bet,
  betOn,
  betsKey,
  bySpot,
  isCallable,
  isLocked,
  isWorking,
  onTable,
  type BetPosition,
} from "./betting/bet.ts";
export { type BetChange, changeBets, type Changed, type Wager } from "./betting/changes.ts";
export {
  checkOpen,
  checkSpot,
  chipStake,
  flatBehind,
  limitsOf,
  properStake,
  roundUp,
  unitOf,
} from "./betting/limits.ts";
export {
  isProperStake,
  MAX_PRESS_UNITS,
  PRESS_NAMES,
  type PressBasis,
  pressedStake,
  type PressSize,
  stakeInUnits,
} from "./betting/presses.ts";
export {
  type BetResult,
  isDecision,
  settleBet,
  type Settlement,
  settleRoll,
} from "./betting/settle.ts";
export {
  betsAt,
  isOdds,
  isSpread,
  oddsSpots,
  SHORTHANDS,
  type Spread,
  SPREADS,
  spreadSizes,
  spreadStakes,
  type Stake,
  stakeOn,
  type Target,
  type TargetKind,
} from "./betting/targets.ts";

// The table.
export { craps, preview } from "./table/game.ts";
export { checkRoll } from "./table/rolling.ts";
export {
  type Account,
  accountOf,
  type BettingMove,
  type CrapsEvent,
  type CrapsMove,
  type CrapsOutcome,
  type CrapsSetup,
  type CrapsState,
  type CrapsHostMove,
  MAX_SEATS,
  type CrapsPlayer,
  playerAt,
  type CrapsPlayerMove,
  positionOf,
  type Rolled,
  type TableWager,
} from "./table/state.ts";

// Words.
export { dealerCall, describe } from "./words/describe.ts";
export { parseAmount, parseDice, parseDiceList, parseDollars } from "./words/amounts.ts";
export { type Bundle, parseBundle } from "./words/bundles.ts";
export {
  type Command,
  isMove,
  MAX_COMMAND_LENGTH,
  parseCommand,
  parseCommandAt,
} from "./words/commands.ts";
export { complete, helpText } from "./words/help.ts";
export { NUMBER_WORDS } from "./words/phrases.ts";
export { houseRuleText, limitsText, oddsLimitText } from "./words/rules.ts";
export { parseTargets } from "./words/wagers.ts";
export { COMMAND_WORDS } from "./words/vocabulary.ts";

// Exact odds.
export { commonDivisor, type Fraction, fractionText, percentText } from "./odds/fraction.ts";
export { type Odds, oddsOf, type OddsRow, oddsTable, paysText } from "./odds/odds.ts";

// The coach.
export { type DrillQuestion, drillQuestion } from "./coach/drill.ts";
export {
  type Advice,
  advise,
  outlook,
  type Price,
  type Prospect,
  type Quote,
  quote,
  stakeWithChip,
} from "./coach/quote.ts";
export { adviceText, costText, describeQuote } from "./coach/wording.ts";
export {
  bankrollCourse,
  type BankrollPoint,
  type Course,
  CourseTracker,
  eventsOf,
  type Hand,
  handsOf,
  HandTracker,
} from "./coach/review.ts";
export { likelyMeant } from "./words/spelling.ts";
