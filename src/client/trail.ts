// The last few values of one number of the state, for those who only watch: a replay has no socket to predict from.

const KEPT = 4;

export class Trail {
  #samples: { tick: number; value: number }[] = [];

  /** A change of more than `snap`, or a step back in time, starts it anew. */
  note(tick: number, value: number, snap: number): void {
    const last = this.#samples.at(-1);
    if (last?.tick === tick) return;
    if (last && (tick < last.tick || Math.abs(value - last.value) > snap)) this.#samples = [];
    if (this.#samples.push({ tick, value }) > KEPT) this.#samples.shift();
  }

  at(tick: number): number {
    const index = this.#samples.findIndex((sample) => sample.tick >= tick);
    const [from, to] = [this.#samples[index - 1], this.#samples.at(index)!];
    return from ? from.value + ((to.value - from.value) * (tick - from.tick)) / (to.tick - from.tick) : to.value;
  }
}
