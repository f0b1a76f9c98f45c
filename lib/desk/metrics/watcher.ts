import type { Language } from '../../core/language';
import type { NewEvent } from '../../records/events/event';
import type { Listener } from '../../records/events/listeners';
import type { Store } from '../../store/store';

/** A trigger's own limits, for the events that come from time passing. */
export interface Watch extends Listener {
	language: Language;
	deadlineWarningMs: number;
	stalledAfterMs: number;
	unansweredAfterMs: number;
}

/** What is amiss now. Each finding keeps its key for as long as it lasts, so that it alerts once. */
export type Watcher = (db: Store, watch: Watch, now: number) => Promise<Omit<NewEvent, 'type'>[]>;
