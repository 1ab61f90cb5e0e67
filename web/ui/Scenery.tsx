import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CLOUD, DAY, type Sky } from "../art/scenery.ts";
import { landscape } from "./pictures.tsx";

/** The country behind the menus. */
export function Scenery({ sky = DAY }: { sky?: Sky }): VNode {
  const style = useMemo(() => landscape(sky), [sky]);
  return (
    <div class="scenery country" style={style}>
      {[0, 1, 2, 3].map((cloud) => (
        <img key={cloud} src={CLOUD} alt="" />
      ))}
    </div>
  );
}
