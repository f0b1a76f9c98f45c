// Check Message: what is this item, and who deals with it?
import type { IExecuteFunctions } from 'n8n-workflow';
import { StoreError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { identify } from '../../lib/records/conversations/identify';
import { release } from '../../lib/records/conversations/ownership';
import { aliasFor, findConversation, type Named } from '../../lib/records/conversations/stored-id';
import { hearBounce } from '../../lib/records/messages/bounce';
import { judgeHeard, silence } from '../../lib/records/messages/judgement';
import { originOf } from '../../lib/records/messages/redelivery';
import { afterCommand, hearBusiness } from '../../lib/records/messages/staff';
import type { Chat, Incoming } from '../../lib/sources/providers/incoming';
import { withoutKey } from '../../lib/sources/providers/read-payload';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/engine/ancestry';
import { isTestRun } from '../shared/engine/test-run';
import type { Judge, Ruling, Subject } from '../shared/guard';
import { CustomerTurns } from './customer-turns';
import type { Deliveries } from './deliveries';
import { CheckSettings } from './settings';
import { answerChatwoot } from './webhook-answer';

type Known = Exclude<Incoming, { kind: 'strayEdit' }>;

/**
 * An edit is a customer's if the gate once let its original in. A workflow that reads the sender
 * from the payload itself would answer its own number.
 */
async function placeEdit(incoming: Incoming, scope: string, isHandWired: boolean): Promise<Known> {
	if (incoming.kind !== 'strayEdit') return incoming;
	const chat = !isHandWired && (await originOf(await instanceStore(), scope, incoming.edits));
	return chat
		? { ...incoming, kind: 'customer', chat }
		: { kind: 'ignored', why: 'provider_event' };
}

/**
 * Stopped does not silence the agent. Human Handoff does, once somebody has been told, so a handoff
 * that fails never leaves the customer talking to nobody.
 */
export function prepareCheck(
	context: IExecuteFunctions,
	deliveries: Deliveries,
	ancestry: Ancestry,
): Judge<'conversationGate'> {
	const settings = new CheckSettings(context);
	const turns = new CustomerTurns(context, settings, deliveries, ancestry);
	let answering: Promise<string | undefined> | undefined;

	function nameConversation({ request, index }: Subject, chat: Chat): Partial<Named> {
		request.replyTo = chat.replyTo;
		if (deliveries.isHandWired && settings.text('conversationId', index)) return {};
		request.conversationId = chat.conversationId;
		const { provider } = chat.replyTo;
		return { alias: chat.alias, isPhone: provider === 'evolution' || provider === 'whatsappCloud' };
	}

	async function judge(subject: Subject, incoming?: Known): Promise<Ruling<'conversationGate'>> {
		const { request, index, now } = subject;
		if (incoming?.kind === 'ignored' && incoming.bounce)
			await hearBounce(await instanceStore(), request.scope, incoming.bounce, now);
		if (incoming?.kind === 'ignored') return { ...silence(incoming.why, request), unlogged: true };
		const spelling = incoming && nameConversation(subject, incoming.chat);
		const given = identify(request);
		if ('signal' in given) return { outcome: 'needsHuman', ...given };
		const named = { ...given, ...spelling };
		if (!incoming || incoming.kind === 'customer')
			return await turns.judge(subject, named, incoming);

		const staff = settings.forStaff(index);
		const isPrivate = incoming.kind === 'business' && incoming.isPrivate;
		if (isPrivate && afterCommand(incoming.text, staff.command) === undefined) {
			return { ...silence('private_note', request), unlogged: true };
		}
		const db = await instanceStore();
		const key = await findConversation(db, named, now);
		request.conversationId = key.conversationId;
		if (incoming.kind === 'handBack') {
			const wasHeld = await release(db, key, now);
			const judgement = judgeHeard({ kind: 'handedBack', wasHeld }, undefined, request);
			return { ...judgement, unlogged: !wasHeld };
		}
		const { text, mayBeOwn, id: messageId, name: by } = incoming;
		const { language, maskedFields } = request;
		const run = { executionId: context.getExecutionId(), isTest: isTestRun(context) };
		const alias = aliasFor(named, key.conversationId);
		const message = {
			...key,
			...run,
			alias,
			messageId,
			text,
			by,
			mayBeOwn,
			language,
			maskedFields,
		};
		const heard = await hearBusiness(db, message, staff, now);
		return { ...judgeHeard(heard, by, request), unlogged: heard.kind === 'echo' };
	}

	return async (subject) => {
		const { request, item } = subject;
		const delivered = deliveries.of(ancestry, subject);
		if (!delivered) return await judge(subject);

		const isChatwoot = 'chat' in delivered && delivered.chat.replyTo.provider === 'chatwoot';
		const late = isChatwoot ? await (answering ??= answerChatwoot(context, ancestry)) : undefined;
		// What a Chat Trigger gave as the message may be a marker, or staff's.
		if (delivered.kind !== 'customer') request.question = undefined;
		let ruling: Ruling<'conversationGate'>;
		try {
			ruling = await judge(
				subject,
				await placeEdit(delivered, request.scope, deliveries.isHandWired),
			);
		} catch (error) {
			// eslint-disable-next-line @n8n/community-nodes/require-node-api-error -- runGuard stops the item
			if (!(error instanceof StoreError)) throw error;
			// Stopped would answer an echo, and then that answer's echo.
			const outcome = delivered.kind === 'customer' ? 'needsHuman' : 'staySilent';
			const reason = SAY[request.language].verdicts.guardFailed(error.message);
			ruling = { outcome, signal: 'store_down', reason, details: {}, warning: reason };
		}
		const json = withoutKey(ruling.json ?? item.json);
		return { ...ruling, json, warning: ruling.warning ?? late };
	};
}
