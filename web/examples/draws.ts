/** Seeded random numbers for the synthetic examples, the same in every browser. */
export class Draws {
  constructor(private state: number) {}

  /** Strictly between 0 and 1, by Park and Miller's generator. */
  uniform(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  below(bound: number): number {
    return Math.floor(this.uniform() * bound);
  }

  normal(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }
}
