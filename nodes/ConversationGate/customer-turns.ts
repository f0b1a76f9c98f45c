// A customer's message on its way to being a turn: claimed once, transcribed, joined with its burst.
import { setTimeout as sleep } from 'node:timers/promises';
import type { IExecuteFunctions } from 'n8n-workflow';
import { SAY } from '../../lib/core/languages';
import { maskedText } from '../../lib/core/privacy/free-text';
import { masked } from '../../lib/core/privacy/mask';
import type { Media } from '../../lib/core/types/message';
import { customerLanguageOf } from '../../lib/core/types/request';
import { findConversation, type Named } from '../../lib/records/conversations/stored-id';
import { receiveMessage } from '../../lib/records/messages/arrival';
import { addToBurst, type Said, saidIn, takeBurst } from '../../lib/records/messages/burst';
import {
	judgeArrival,
	judgeText,
	redelivered,
	silence,
} from '../../lib/records/messages/judgement';
import { DEFAULT_PAUSE_SECONDS } from '../../lib/records/messages/limits';
import { type Claim, claimMessage } from '../../lib/records/messages/redelivery';
import type { CustomerMessage } from '../../lib/sources/providers/incoming';
import { instanceStore } from '../../lib/store/instance';
import type { Ancestry } from '../shared/engine/ancestry';
import { isTestRun } from '../shared/engine/test-run';
import type { Ruling, Subject } from '../shared/guard';
import { showHint } from '../shared/hint';
import type { Deliveries } from './deliveries';
import { fateOf } from './fate';
import { contentOf, letInBefore, messageIdOf } from './message';
import type { CheckSettings } from './settings';

interface Turn extends Said {
	message?: CustomerMessage;
	media?: Media;
	retried?: boolean;
}

export class CustomerTurns {
	/** All of a run's items came at once, so they share one pause. */
	private readonly startedAt = Date.now();
	/** By conversation, the place of a message that a later one of this run is to take. */
	private readonly left = new Map<string, number>();
	private defaultPause?: number;

	constructor(
		private readonly context: IExecuteFunctions,
		private readonly settings: CheckSettings,
		private readonly deliveries: Deliveries,
		private readonly ancestry: Ancestry,
	) {}

	async judge(
		subject: Subject,
		named: Named,
		message?: CustomerMessage,
	): Promise<Ruling<'conversationGate'>> {
		const { request, index, now } = subject;
		const before = letInBefore(subject.earlier);
		const typed = message && this.settings.text('question', index);
		const { text, media } = contentOf(subject, message, typed, before);
		request.question = text;
		if (message) {
			request.customerName = message.name;
			request.messageId = this.settings.text('messageId', index) ?? messageIdOf(message);
		}
		const part = { text, unread: media?.kind, sentAt: message?.sentAt };
		const alone: Turn = { ...saidIn([part]), message, media };
		if (before?.signal === 'agent_has_it') return await this.admit(subject, named, alone);

		const pauseMs = 1000 * (this.settings.pauseSeconds(index) ?? this.pauseFor(message));
		const claim = before ? undefined : await this.claim(subject, named);
		if (claim) request.conversationId = claim.key.conversationId;
		const left = this.left.get(named.conversationId);
		if (claim?.isNew === false && left === undefined) {
			return { ...redelivered(request, claim.firstAt), ownsMessage: true };
		}
		const retried = claim?.isNew ? claim.retried : false;
		const isOut = !before && media && this.settings.transcribed.includes(media.kind);
		// A burst keeps only words, so a file that the workflow means to use stays on its own item.
		const keepsFile =
			media && (!!subject.item.binary || this.settings.forText(index).withoutText === 'agent');
		if ((pauseMs === 0 || keepsFile) && left === undefined && !before && !isOut) {
			return await this.admit(subject, named, { ...alone, retried });
		}

		const db = await instanceStore();
		const key = claim?.key ?? (await findConversation(db, named, now));
		request.conversationId = key.conversationId;
		const id = message?.edits ?? request.messageId ?? request.id;
		const place =
			claim?.isNew === false && left !== undefined
				? left
				: await addToBurst(db, key, { ...part, id, isOut }, now);
		if (isOut && claim?.isNew !== false) {
			request.question = undefined;
			const reason = SAY[request.language].conversations.toTranscribe;
			return {
				outcome: 'transcribe',
				signal: 'to_transcribe',
				reason,
				details: { media, at: now },
			};
		}
		const joined = { ...silence('joined', request), ownsMessage: true, unlogged: true };
		if (!before && message && this.deliveries.isFollowed(this.ancestry, subject, message)) {
			this.left.set(named.conversationId, place);
			return joined;
		}

		const wait = (before?.details.at ?? this.startedAt) + pauseMs - Date.now();
		if (wait > 0) await sleep(wait, undefined, { signal: this.context.getExecutionCancelSignal() });
		const transcribes = !!before || this.settings.transcribed.length > 0;
		const burst = await takeBurst(db, key, place, { transcribes });
		return burst ? await this.admit(subject, named, { ...alone, ...burst, retried }) : joined;
	}

	private pauseFor(message?: CustomerMessage): number {
		if (!message || this.deliveries.isHandWired) return 0;
		if (this.defaultPause !== undefined) return this.defaultPause;
		const agent = this.settings.agentThatMissesBursts();
		if (agent) {
			const hint = `To have quick messages answered together, let "${agent}" take its prompt from {{ $json.chatInput }}.`;
			showHint(this.context, hint);
		}
		return (this.defaultPause = agent ? 0 : DEFAULT_PAUSE_SECONDS);
	}

	private async claim({ request, now }: Subject, named: Named): Promise<Claim | undefined> {
		const { context } = this;
		const { messageId, replyTo } = request;
		if (messageId === undefined) return undefined;
		const run = { executionId: context.getExecutionId(), isTest: isTestRun(context) };
		const delivery = { ...named, ...run, messageId, replyTo };
		return await claimMessage(await instanceStore(), delivery, (id) => fateOf(context, id), now);
	}

	private async admit(
		subject: Subject,
		named: Named,
		turn: Turn,
	): Promise<Ruling<'conversationGate'>> {
		const { request, item, index, now } = subject;
		const { text, unread, messages, message, media, retried } = turn;
		await subject.introduce({ question: text });
		const byText = judgeText(turn, this.settings.forText(index), request);
		const { withoutText } = SAY[request.language].conversations;
		const arrival = await receiveMessage(
			await instanceStore(),
			{
				...named,
				text: () => maskedText(masked(text ?? withoutText, request.maskedFields, item.json)),
				messageId: request.messageId,
				state: this.settings.text('options.state', index),
				forAgent: !byText,
			},
			now,
		);
		request.conversationId = arrival.key.conversationId;

		const say = SAY[customerLanguageOf(request)].conversations;
		const prompts = [!!message?.edits && say.editPrompt, unread.length > 0 && say.filePrompt];
		const details = { prompts, messages, retried, media, ad: message?.ad };
		const judgement = judgeArrival(arrival, byText, details, request);
		// An agent cannot run on an empty prompt.
		const json =
			message || messages > 1 ? { ...item.json, chatInput: text ?? say.withoutText } : undefined;
		if (arrival.kind === 'free' || text === undefined) return { ...judgement, json };
		const entries = [{ role: 'customer', text, unheard: true } as const];
		return { ...judgement, json, entries, ownsMessage: true };
	}
}
