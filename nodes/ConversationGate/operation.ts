import type { IExecuteFunctions } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { readText } from '../../lib/core/values/read-text';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import type { GateOutcome } from '../../lib/records/messages/gate';
import { operate, type Operation } from '../../lib/records/messages/operations';
import { instanceStore } from '../../lib/store/instance';
import type { Judge, Subject } from '../shared/guard';
import { parameterReader } from '../shared/parameters';

/** Every operation but Check Message. */
export function prepareOperation(context: IExecuteFunctions, name: unknown): Judge<GateOutcome> {
	const by = parameterReader(context, 'by');
	const note = parameterReader(context, 'note');
	const state = parameterReader(context, name === 'setState' ? 'state' : 'options.state');
	const holdHours = parameterReader(context, 'holdHours');

	function read({ index, request }: Subject): Operation {
		switch (name) {
			case 'takeOver': {
				const forMs = readHours(holdHours(index), 'Give Back After (Hours)');
				return { name, by: readText(by(index)), forMs };
			}
			case 'release':
				return { name, by: readText(by(index)), note: readText(note(index)) };
			case 'recordReply':
				return { name, messageId: request.messageId, state: readText(state(index)) };
			case 'setState':
				return { name, state: readText(state(index)) };
			case 'finish':
				return { name };
			default:
				throw new SettingsError('Operation must be one of those in the list.');
		}
	}

	return async (subject) => {
		const { request, now } = subject;
		const operation = read(subject);
		const key = identify(request);
		if ('signal' in key) return { outcome: 'needsHuman', ...key, warning: key.reason };
		const judgement = await operate(await instanceStore(), key, operation, request.language, now);
		const warning = judgement.details.wasHeld === false ? judgement.reason : undefined;
		return { ...judgement, warning };
	};
}
