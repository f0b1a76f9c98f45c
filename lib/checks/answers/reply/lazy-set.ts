// Most replies need little of a long conversation, so its parts are read when they are first asked for.

/** A set that takes keys from its source only until one that is looked for turns up. */
export class LazySet {
	private readonly keys = new Set<string>();

	constructor(private readonly source: Iterator<readonly string[]>) {}

	hasAny(wanted: readonly string[]): boolean {
		while (!wanted.some((key) => this.keys.has(key))) {
			const next = this.source.next();
			if (next.done) return false;
			for (const key of next.value) this.keys.add(key);
		}
		return true;
	}
}
