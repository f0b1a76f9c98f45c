import type { IExecuteFunctions } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { readText } from '../../lib/core/values/read-text';
import { readHours } from '../../lib/records/conversations/duration';
import { identify } from '../../lib/records/conversations/identify';
import { findConversation } from '../../lib/records/conversations/stored-id';
import { operate, type Operation } from '../../lib/records/messages/operations';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/engine/ancestry';
import { parameterReader } from '../shared/engine/parameters';
import type { Judge, Subject } from '../shared/guard';
import type { Deliveries } from './deliveries';

/** Every operation but Check Message. */
export function prepareOperation(
	context: IExecuteFunctions,
	name: unknown,
	deliveries: Deliveries,
	ancestry: Ancestry,
): Judge<'conversationGate'> {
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
		const isNamed = subject.earlier.some(({ guard }) => guard === 'conversationGate');
		const delivered =
			isNamed || deliveries.isHandWired ? undefined : deliveries.of(ancestry, subject);
		if (delivered && 'chat' in delivered) request.conversationId = delivered.chat.conversationId;
		const named = identify(request);
		if ('signal' in named) return { outcome: 'needsHuman', ...named, warning: named.reason };
		const db = await instanceStore();
		const key = isNamed && !deliveries.isHandWired ? named : await findConversation(db, named, now);
		request.conversationId = key.conversationId;
		const judgement = await operate(db, key, operation, request.language, now);
		const wasFree = judgement.signal === 'released' && !judgement.details.wasHeld;
		return { ...judgement, warning: wasFree ? judgement.reason : undefined };
	};
}
