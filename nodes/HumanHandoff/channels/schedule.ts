// What the team's working hours make of a case's deadline, its reminders and what its customer is told.
import type { IExecuteFunctions } from 'n8n-workflow';
import { messageOf } from '../../../lib/core/errors';
import { DAY_MS, MINUTE_MS } from '../../../lib/core/time/units';
import { WorkingHours, type WrittenHours } from '../../../lib/core/time/working-hours';
import { customerLanguageOfCase, type NewCase } from '../../../lib/core/types/case';
import { whenBack } from '../../../lib/records/cases/account/when-back';
import type { FollowUp } from '../../../lib/records/cases/notices/enqueue';
import { parameterReader, quietly, rawParameter } from '../../shared/engine/parameters';
import { DEFAULT_REMINDER_MINUTES } from './channel-form';
import type { Destination, Route } from './channels';

/** For a team that names only its holidays. */
const ALL_WEEK = [{ days: [1, 2, 3, 4, 5, 6, 7], from: '0', to: '24' }];

export interface Schedule {
	inWorkingTime(one: NewCase): NewCase;
	followUpsFor(route: Route, cases: readonly NewCase[]): FollowUp[];
	whenBack(one: NewCase): string | undefined;
	warning?: string;
}

/** It is read for the run's first item. Hours that cannot be read cost no case: the clock counts instead. */
export async function readSchedule(context: IExecuteFunctions): Promise<Schedule> {
	const now = Date.now();
	const option = (name: string): string | undefined =>
		quietly(parameterReader(context, `options.${name}`), 0);
	let hours: WorkingHours | undefined;
	let warning: string | undefined;
	try {
		const shifts = parameterReader(context, 'options.workingHours.shifts')(0) as
			WrittenHours['shifts'] | undefined;
		const [holidays, timeZone = context.getTimezone()] = [option('holidays'), option('timeZone')];
		if (shifts?.length || holidays)
			hours = await WorkingHours.read({
				shifts: shifts?.length ? shifts : ALL_WEEK,
				holidays,
				timeZone,
			});
	} catch (error) {
		warning = `The working hours were not used. ${messageOf(error)}`;
	}
	const after = (ms: number): number => hours?.after(now, ms) ?? now + Math.round(ms);
	const minutes = Number(option('reminderMinutes') ?? DEFAULT_REMINDER_MINUTES);
	const reminderMs = minutes > 0 ? minutes * MINUTE_MS : undefined;
	const inDays = rawParameter(context, 'deadlineUnit') === 'days';

	return {
		warning,
		inWorkingTime(one) {
			if (!hours) return one;
			// The case was drafted a moment ago, which must not make a whole day fall short of its end.
			const span = Math.ceil((one.deadline - now) / 1000) * 1000;
			const deadline = after(Math.max(inDays ? (span / DAY_MS) * hours.dayMs : span, 1));
			return { ...one, deadline, matter: { ...one.matter, timeZone: hours.timeZone } };
		},
		followUpsFor({ first, second }, cases) {
			const last = Math.max(...cases.map(({ deadline }) => deadline));
			const to = (kind: FollowUp['kind'], all: Destination[], dueAt: number): FollowUp[] =>
				all.flatMap(({ address, isForPeople, ...rest }) =>
					address && isForPeople && dueAt < last ? [{ ...rest, address, kind, dueAt }] : [],
				);
			const escalationMs = reminderMs ? 2 * reminderMs : DEFAULT_REMINDER_MINUTES * MINUTE_MS;
			return [
				...(reminderMs ? to('reminder', first, after(reminderMs)) : []),
				...to('escalation', second, after(escalationMs)),
			];
		},
		whenBack: (one) => hours && whenBack(hours, customerLanguageOfCase(one), now),
	};
}
