import { LRUCache } from 'lru-cache';
import type { Language } from '../../core/language';
import { SAY } from '../../core/languages';
import type { Grid } from './grid';
import { FAILURE_MEMORY_MS, MAX_CACHED_TABLES } from './limits';
import { SourceDownError } from './table-error';

export interface Freshness {
	/** How long one load serves everyone. */
	cacheMs: number;
	/** How old a copy may be and still stand in while the source is down. */
	lastGoodMs: number;
}

export interface Copy {
	grid: Grid;
	/** Present when this is the last good copy. */
	warning?: (language: Language) => string;
}

interface Entry {
	good?: { grid: Grid; at: number };
	failure?: { error: unknown; at: number };
	loading?: Promise<void>;
}

/** Shares loads between items and executions, and bridges an outage with the last good copy. */
export class GridCache {
	private readonly entries = new LRUCache<string, Entry>({
		max: MAX_CACHED_TABLES,
		memoMethod: () => ({}),
	});

	constructor(private readonly now: () => number) {}

	async get(key: string, load: () => Promise<Grid>, freshness: Freshness): Promise<Copy> {
		const entry = this.entries.memo(key);
		const { cacheMs, lastGoodMs } = freshness;
		if (entry.good && this.now() - entry.good.at < cacheMs) return { grid: entry.good.grid };
		const pause = Math.min(cacheMs, FAILURE_MEMORY_MS);
		if (!entry.failure || this.now() - entry.failure.at >= pause) {
			await (entry.loading ??= this.refresh(entry, load).finally(() => delete entry.loading));
		}
		const { good, failure } = entry;
		if (good && !failure) return { grid: good.grid };
		const error = failure?.error;
		const age = this.now() - (good?.at ?? 0);
		if (!good || age >= lastGoodMs || !(error instanceof SourceDownError)) throw error;
		return {
			grid: good.grid,
			warning: (language) =>
				SAY[language].tables.lastGoodCopy(error.in(language), Math.round(age / 1000)),
		};
	}

	private async refresh(entry: Entry, load: () => Promise<Grid>): Promise<void> {
		try {
			entry.good = { grid: await load(), at: this.now() };
			delete entry.failure;
		} catch (error) {
			entry.failure = { error, at: this.now() };
			// A sheet that was deleted or unshared must not come back during a later outage.
			if (!(error instanceof SourceDownError)) delete entry.good;
		}
	}
}
