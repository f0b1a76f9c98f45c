import type { IExecuteFunctions } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../lib/core/time/units';
import { type Brief, type Verb, VERBS } from '../../lib/core/types/case';
import type { CaseSettings } from '../../lib/records/cases/account/draft';
import { parameterReader, quietly } from '../shared/engine/parameters';

const UNIT_MS: Record<string, number> = {
	seconds: 1000,
	minutes: MINUTE_MS,
	hours: HOUR_MS,
	days: DAY_MS,
};
const DEFAULT_SPAN_MS = DAY_MS;
const LONGEST_SPAN_MS = 365 * DAY_MS;

export interface ItemSettings {
	settings: CaseSettings;
	overrides: Brief;
	warning?: string;
}

function span(amount: string | undefined, unitMs: number | undefined): number | undefined {
	const ms = Math.round(Number(amount) * (unitMs ?? NaN));
	return ms > 0 ? Math.min(ms, LONGEST_SPAN_MS) : undefined;
}

/** Only the verb can be wrong enough to stop a case: anything else has a default to go out with. */
export function caseSettingsReader(
	context: Pick<IExecuteFunctions, 'getNodeParameter' | 'getInputData' | 'getTimezone'>,
	fixedVerb?: Verb | 'fromStop',
): (itemIndex: number, now: number) => ItemSettings {
	const readers = new Map<string, (itemIndex: number) => unknown>();
	return (itemIndex, now) => {
		const text = (name: string): string | undefined => {
			const read = readers.get(name) ?? parameterReader(context, name);
			readers.set(name, read);
			return quietly(read, itemIndex);
		};
		const verb = fixedVerb ?? VERBS.find((one) => one === text('verb')?.toLowerCase());
		if (!verb) {
			throw new SettingsError(
				`"The Person Must" is "${text('verb') ?? ''}". Set it to decide, write or authorize.`,
			);
		}
		const timeAllowed = span(text('deadline'), UNIT_MS[text('deadlineUnit') ?? 'hours']);
		const silence = text('options.silenceAgent') ?? 'auto';
		return {
			settings: {
				verb: verb === 'fromStop' ? undefined : verb,
				deadline: now + (timeAllowed ?? DEFAULT_SPAN_MS),
				approvalLifeMs: span(text('options.approvalHours'), HOUR_MS) ?? DEFAULT_SPAN_MS,
				holdsConversation: silence === 'auto' ? undefined : silence === 'always',
				timeZone: context.getTimezone(),
			},
			overrides: {
				did: text('options.did'),
				why: text('options.why'),
				collected: text('options.collected'),
				notDone: text('options.notDone'),
			},
			warning: timeAllowed
				? undefined
				: '"Deadline" is not a number above 0, so 24 hours were allowed.',
		};
	};
}
