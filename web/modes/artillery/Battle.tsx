import type { VNode } from "preact";
import { BattleMenu } from "../../battle/BattleMenu.tsx";
import { Stage } from "../../battle/Stage.tsx";
import { text } from "../../text/index.ts";
import type { BattleProps } from "../view.ts";

export function Battle({ link, leave }: BattleProps): VNode {
  return (
    <main class="battle">
      <Stage build={() => () => {}} />
      <BattleMenu link={link} controls={text.artillery} isTeaching onSurrender={leave} />
    </main>
  );
}
