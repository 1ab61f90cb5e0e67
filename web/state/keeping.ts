// Asking about, and changing, what the player keeps. Every change reads the profile again, and all else follows that.
import { useEffect, useState } from "preact/hooks";
import { type Item, type Session, spareOf } from "../../src/client/index.ts";
import { content, profile, refresh } from "./account.ts";
import { complain } from "./toasts.ts";

/** Resolves with the change's reply once the profile shows it. A refusal too may mean that the page was behind. */
export function kept<Reply>(session: Session, change: Promise<Reply>): Promise<Reply> {
  return change.finally(() => refresh(session));
}

/** Asks again whenever the profile is read, or one of `reasons` changes. The last answer stays meanwhile. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, ...reasons: unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (fresh) => isWanted && setAnswer(fresh),
      // A rejoin reads the profile, and so asks again.
      (error) => isWanted && error.code !== "disconnected" && complain(error),
    );
    return () => {
      isWanted = false;
    };
  }, [profile.value, ...reasons]);
  return answer;
}

/** The present time, which draws the component again each second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** What is in the bag of the items that pass the test. */
export function stacksOf(test: (item: Item) => unknown): { item: string; count: number }[] {
  const stacks = profile.value.items.map((stack) => ({ item: stack.item, count: spareOf(stack) }));
  return stacks.filter(({ item, count }) => count > 0 && test(content.value.items[item]!));
}
