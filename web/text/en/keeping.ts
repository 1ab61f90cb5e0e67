import { durationIn } from "../duration.ts";

const duration = durationIn(["s", "min", "h", "days"]);

function amount(gold: number): string {
  return gold.toLocaleString("en");
}

export const goods = {
  amount,
  tab: (name: string, waiting = 0) => (waiting > 0 ? `${name} (${waiting})` : name),
  exp: (exp: number) => `${amount(exp)} exp`,
  slots: { weapon: "Weapon", hat: "Hat", armour: "Armour", boots: "Boots", ring: "Ring", amulet: "Amulet" },
  adds: (points: number, what: string) => `+${points} ${what.toLowerCase()}`,
  petExp: "Pet exp",
  boost: (percent: number) => `+${percent}% exp and gold`,
  carry: (most: number) => `${most} per battle`,
  lasts: (ms: number) => `Lasts ${duration(ms)}`,
  timeLeft: (ms: number) => `${duration(ms)} left`,
  needsLevel: (level: number) => `Needs level ${level}`,
  howMany: (most: number) => `How many? Up to ${amount(most)}`,
  slotsUsed: (used: number, slots: number) => `${used} of ${slots} slots. What does not fit comes by mail.`,
  emptyBag: "Your bag is empty",
  emptyBagHint: "Battles drop items and eggs.",
  wear: "Wear",
  takeOff: "Take off",
  discard: "Throw away",
  discardOne: (name: string) => `Throw away ${name}`,
};

export const shop = {
  pages: { supplies: "Supplies", gear: "Gear", sell: "Sell", buyBack: "Buy back" },
  buy: "Buy",
  sell: "Sell",
  bought: (name: string, count: number) => `You bought ${count} × ${name}.`,
  left: (left: number) => (left > 0 ? `${left} in stock` : "Sold out"),
  restocksIn: (ms: number) => `More in ${duration(ms)}`,
  owned: (count: number) => `You have ${count}`,
  nothingToSell: "You have nothing that the shop buys",
  nothingSold: "You have sold nothing",
  nothingSoldHint: "You can buy back your last ten sales for what you were paid.",
};

export const auction = {
  hint: "A bid is held until the lot is sold, and comes straight back if you are outbid.",
  guestsWatch: "Guests can only watch. Register your account to sell and bid.",
  yourLot: (count: number, name: string) => `Your lot of ${count} × ${name} is in the auction.`,
  list: "Sell at auction",
  withdraw: "Withdraw your lot",
  empty: "Nothing is up for auction",
  emptyHint: "Lots are called one at a time. Yours could be next.",
  next: "Coming up",
  seller: "Seller",
  price: "Opening price",
  bid: "Highest bid",
  bidder: "Bidder",
  nobody: "None yet",
  calls: ["Any bids?", "Going once…", "Going twice…"],
  nextCallIn: (ms: number) => `Next call in ${duration(ms)}`,
  closesIn: (ms: number) => `Closes in ${duration(ms)}`,
  leading: "Yours is the highest bid.",
  yourBid: (least: number) => `Your bid: ${amount(least)} or more`,
  placeBid: "Bid",
  tooDear: "Not enough gold",
  item: "Item",
  count: "How many",
  terms: (fee: number) =>
    `The price is for the whole lot. If it sells, the house keeps ${fee}% and mails you the rest.`,
  queue: "Queue the lot",
};

export const mail = {
  write: "Write a letter",
  discardRead: "Discard read letters",
  newest: "Newest",
  older: "Older",
  empty: "No letters",
  emptyHint: "Letters from players, gifts and the auction's goods arrive here.",
  unread: "New",
  system: "The Post Office",
  when: (at: number) => new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
  claim: "Take everything",
  discard: "Discard",
  reply: "Reply",
  re: (subject: string) => (subject.startsWith("Re: ") ? subject : `Re: ${subject}`),
  to: "To",
  subject: "Subject",
  text: "Message",
  send: "Send",
  sent: "Your letter is on its way.",
};

export const tasks = {
  kinds: { main: "Main", side: "Side", daily: "Daily" },
  tally(kind: string, finished: number, open: number): string {
    if (finished + open === 0) return "These open as you level up.";
    if (kind === "daily") return `${finished} finished today. They start again at 00:00 UTC.`;
    return `${finished} finished.`;
  },
  goals: {
    battle: "Battles played",
    win: "Battles won",
    useItem: "Items used in battle",
    feed: "Snacks fed",
    train: "Trainings",
    raiseIq: "IQ lessons",
    hatch: "Eggs hatched",
    merge: "Merges",
    buy: "Items bought",
    sell: "Items sold",
    level: "Your level",
    pets: "Pets",
    petLevel: "Best pet's level",
    iq: "Best pet's IQ",
    stars: "Stars on one pet",
    talents: "Talents on one pet",
    assistants: "Assisting pets",
    gear: "Gear worn",
  },
  step: (goal: string, mode?: string) => (mode ? `${goal} in ${mode}` : goal),
  progress: (step: string, done: number, count: number) => `${step}: ${done} / ${count}`,
  claim: "Claim",
  finished: (name: string) => `You finished “${name}”.`,
};
