/**
 * Asks one question at a time, and always the newest. An answer that a newer question has overtaken
 * is dropped, so the last slider position wins and a stale one is never drawn.
 */
export class Latest<Answer> {
  private next: (() => Promise<Answer>) | undefined;
  private busy = false;
  private stale = false;

  constructor(
    private readonly accept: (answer: Answer) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  ask(question: () => Promise<Answer>): void {
    this.next = question;
    this.stale = true;
    if (!this.busy) void this.drain();
  }

  /** Drops whatever is under way. */
  forget(): void {
    this.next = undefined;
    this.stale = true;
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.next) {
      const question = this.next;
      this.next = undefined;
      this.stale = false;
      try {
        const answer = await question();
        if (!this.stale) this.accept(answer);
      } catch (error) {
        if (!this.stale) this.fail(error);
      }
    }
    this.busy = false;
  }
}
