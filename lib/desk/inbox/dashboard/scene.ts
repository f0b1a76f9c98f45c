import type { Sentences } from '../../../core/languages';
import type { Facet } from '../../../records/cases/finding/list';
import type { Dashboard } from '../../metrics/dashboard';
import type { MetricFilter } from '../../metrics/totals';
import type { Visit } from '../frame/view';

/** What every part of the dashboard is drawn from. */
export interface Scene extends Dashboard, Pick<Visit, 'language' | 'timeZone'> {
	say: Sentences['dashboard'];
	filter: Omit<MetricFilter, 'scopes'>;
	nameOf: (facet: Facet, value: string) => string;
	/** The dashboard's address, with some of its query changed. */
	linkWith: (change: Record<string, string | number>) => string;
}
