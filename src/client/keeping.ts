// The rules that a client needs to show costs, odds and attributes before it asks. They are the server's own.
export { feeOn, leastBid } from "../progress/auction.ts";
export { outfitOf } from "../progress/bag.ts";
export { lessonFor, trainingCaps, trainingCost, wouldEat } from "../progress/care.ts";
export { MAIN_ATTRIBUTES, MAX_IQ, MAX_STARS, type Talent } from "../progress/care-tables.ts";
export { GEAR_SLOTS, type Item, TASK_KINDS, type Task, type Traits, type Ware } from "../progress/goods-tables.ts";
export { kitOf, kitWith, petTraits, qualityOf, traitsAt } from "../progress/kit.ts";
export { isAtCap, levelCapOf, levelOf, petLevelOf, type Standing, standingOf } from "../progress/levels.ts";
export { holdsGoods } from "../progress/mail.ts";
export { MAX_GIVEN, mergeOdds } from "../progress/merging.ts";
export { isInUse, MAX_ASSISTANTS, MAX_PETS, starters } from "../progress/pets.ts";
export { isTradable } from "../progress/shop.ts";
export { BAG_SLOTS, STACK_SIZE, slotsUsed, spareOf } from "../progress/stacks.ts";
export type { TaskState } from "../progress/tasks.ts";
export {
  type AuctionView,
  LETTER_LIMITS,
  type LetterView,
  MAX_PRICE,
  MAX_QUANTITY,
  type Profile,
} from "../schema/keeping.ts";
