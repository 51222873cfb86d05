/** A reader who has touched nothing for this many seconds has gone, and was not solving. */
const LONGEST_THOUGHT = 15 * 60;

/** A stopwatch that leaves out the reader's long absences. */
export class Timer {
  #banked;
  /** @type {number | undefined} While it runs: when the reader last gave a sign of life. */
  #since;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#banked = seconds;
  }

  get seconds() {
    if (this.#since === undefined) return this.#banked;
    const quiet = (performance.now() - this.#since) / 1000;
    return this.#banked + (quiet < LONGEST_THOUGHT ? quiet : 0);
  }

  get running() {
    return this.#since !== undefined;
  }

  set running(running) {
    if (running !== this.running) this.#bank(running);
  }

  /** The reader is there, so the time until now counts for good. */
  confirm() {
    this.#bank(this.running);
  }

  /** @param {boolean} goesOn */
  #bank(goesOn) {
    this.#banked = this.seconds;
    this.#since = goesOn ? performance.now() : undefined;
  }
}
