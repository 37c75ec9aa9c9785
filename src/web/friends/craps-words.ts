// What only a craps table says. Craps is in English, so none of this is in the catalogue.
export const CRAPS_WORDS = {
  joinTitle: "Join this game of craps",
  finishThere: "Finish there, then come back",
  allLeft: "Everyone has left this table.",
  nextTable: "Go to their new table",
  ownTable: "Play at your own table",
  seatChoices: "Seat…",
  freeSeat: "Free this seat",
  willLeave: (name: string): string => `${name} leaves the table, and keeps their money.`,
  hasLeft: (name: string): string => `${name} has left the table.`,
  wait: (minutes: number): string => `After ${minutes} minutes you can free the seat.`,
} as const;
