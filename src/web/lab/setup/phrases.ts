/** Examples of the strategy language. Each is a whole strategy, which a test plays. */
export const PHRASES: readonly { about: string; text: string }[] = [
  { about: "Bet in dollars or in units", text: "pass $10\nodds max\nplace 6 and 8 for 1.2 units" },
  {
    about: "Go by the point",
    text: "when the point is on: inside $44\notherwise: take down the place bets",
  },
  {
    about: "Go by your bets",
    text: "pass 1 unit\nwhen there are fewer than 2 come bets: come 1 unit",
  },
  {
    about: "Press and regress",
    text: "inside $66\nafter 1 hit: press it\nafter 2 hits: regress to $22 inside",
  },
  {
    about: "Call bets off",
    text: "place 6 and 8 for $12\nafter 5 rolls: call the place bets off\nwhen there is a new shooter: take down the place bets",
  },
  {
    about: "Keep count, for a progression",
    text: "stake starts at $5\nafter a loss: double stake\nafter a win: reset stake\nif stake is over $80: reset stake\npass stake",
  },
  { about: "Go by the money", text: "pass $5\nif my money is at least $350: odds max" },
  {
    about: "Know when to stop",
    text: "field $10\nwin goal $100\nstop loss $150\nrisk at most $50 per shooter",
  },
  {
    about: "Set the length, and leave a remark",
    text: "# From a video\npass $10\nfor ten shooters\nplay out",
  },
];
