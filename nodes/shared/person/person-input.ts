// What a guard does between judging and routing, for an item that a person or a customer must hear of.
import type { IBinaryKeyData, IExecuteFunctions } from 'n8n-workflow';
import { messageOf } from '../../../lib/core/errors';
import { SAY } from '../../../lib/core/languages';
import { customerLanguageOf, hasCustomer } from '../../../lib/core/types/request';
import { type Stamp, verdictOf } from '../../../lib/core/types/verdict';
import type { Fields } from '../../../lib/core/values/json';
import { closedWith } from '../../../lib/records/cases/account/when-back';
import { openedWith, takeUnsaid } from '../../../lib/records/cases/ending/messages';
import { type HandoffJudgement, unresolved } from '../../../lib/records/cases/handoff/outcome';
import { instanceStore } from '../../../lib/store/instance';
import { nearbyAgent } from '../engine/nearby-agent';
import { GO_ON, type Ruling, STOPPED } from '../guard';
import { handoffFollows, hasPerson } from './connected';
import { type Ask, askPerson } from './errand';
import { openAgentReply } from './next-reply';

export interface Routed {
	index: number;
	output: number;
	stamp: Stamp;
	ruling: Ruling;
	json: Fields;
	binary?: IBinaryKeyData;
	/** The stop's sentence is the user's own, who may have another way of telling the team. */
	hasOwnMessage: boolean;
	/** What a case has left to open this reply. */
	unsaid?: string;
	/** Out of hours, when to expect a person. */
	whenBack?: string;
}

type Leave = (routed: Routed) => Promise<void>;

function promisingNobody({ guard, signal, request }: Stamp): string {
	const say = SAY[customerLanguageOf(request)].outcomes.customer;
	if (signal === 'human_requested') return say.nobodyThere;
	return guard === 'coverageGate' && signal !== 'guard_error' ? say.nobodyKnows : say.nobody;
}

/** The field that holds the agent's answer. */
function replyField({ json, ruling }: Routed): string | undefined {
	if (ruling.reply === undefined) return undefined;
	return ['output', ...Object.keys(json)].find((name) => json[name] === ruling.reply);
}

/** A chat that cannot be written to hears a person's words when the customer next writes. */
function isKeptSilent({ stamp, output }: Routed): boolean {
	return output > STOPPED && stamp.signal === 'person_has_it';
}

/** Puts what the customer is told on the item, and gives it. Call it after the turn is made. */
export function speak(routed: Routed): string | undefined {
	const { stamp, json, unsaid, whenBack, ruling } = routed;
	if (routed.output === STOPPED) {
		if (!hasCustomer(stamp.request)) return undefined;
		stamp.customerMessage = closedWith(openedWith(unsaid, stamp.customerMessage ?? ''), whenBack);
		return (json.output = stamp.customerMessage);
	}
	const field = replyField(routed);
	if (field === undefined || ruling.reply === undefined) return ruling.reply;
	return (json[field] = closedWith(openedWith(unsaid, ruling.reply), whenBack));
}

/** One run of a guard. Its stops reach a person together, so they share a message and a page. */
export class PersonInput {
	private readonly held: [Routed, Leave][] = [];
	private readonly isConnected: boolean;
	private hasStep?: boolean;

	constructor(private readonly context: IExecuteFunctions) {
		this.isConnected = hasPerson(context);
	}

	/** `leave` is called now or by `finish`, in the order of the items. */
	async route(routed: Routed, leave: Leave): Promise<void> {
		const { stamp, index, output } = routed;
		const inConversation = stamp.request.conversationId !== undefined;
		if (index === 0 && output === GO_ON && inConversation) this.prepareAgentReply(routed);
		if (!this.isConnected && stamp.stopped && !routed.ruling.final && !routed.hasOwnMessage) {
			if (!(this.hasStep ??= handoffFollows(this.context)))
				stamp.customerMessage = promisingNobody(stamp);
		}
		// The user's own sentence is written for the stops that reach a person.
		if (this.isConnected && routed.ruling.final)
			stamp.customerMessage = routed.ruling.customerMessage ?? promisingNobody(stamp);
		if (this.held.length > 0 || this.needsCase(routed) || this.opensReply(routed))
			this.held.push([routed, leave]);
		else await leave(routed);
	}

	async finish(): Promise<void> {
		const all = this.held.map(([routed]) => routed);
		await this.ask(all.filter((routed) => this.needsCase(routed)));
		await this.findUnsaid(all.filter((routed) => this.opensReply(routed)));
		for (const [routed, leave] of this.held) await leave(routed);
	}

	private prepareAgentReply({ stamp }: Routed): void {
		const agent = this.context.getInputData().length === 1 && nearbyAgent(this.context, 'after');
		if (agent) openAgentReply(this.context, agent.name, stamp.request);
	}

	private needsCase({ stamp, ruling }: Routed): boolean {
		return this.isConnected && (stamp.stopped ? !ruling.final : ruling.tellsPerson === true);
	}

	private opensReply(routed: Routed): boolean {
		if (routed.stamp.request.conversationId === undefined) return false;
		return routed.output === STOPPED || isKeptSilent(routed) || replyField(routed) !== undefined;
	}

	private async ask(all: Routed[]): Promise<void> {
		if (all.length === 0) return;
		const items = this.context.getInputData();
		const asks = all.map(({ index, stamp, json, binary }): Ask => ({
			index,
			item: {
				json: { ...json, holdpoint: { ...stamp } },
				binary: items[index]?.binary ?? binary,
			},
			request: stamp.request,
			earlier: [...stamp.earlier, verdictOf(stamp)],
			wentOn: !stamp.stopped,
		}));
		let failure = 'Human Handoff is not set to be used as a Person.';
		const answers = await askPerson(this.context, asks).catch((error) => {
			failure = messageOf(error);
			return [];
		});
		for (const [at, routed] of all.entries()) {
			const reason = SAY[routed.stamp.request.language].outcomes.undelivered(failure);
			settle(routed, answers[at] ?? { ...unresolved('undelivered', reason, {}), warning: reason });
		}
	}

	/** With the store down, it waits for a later reply. */
	private async findUnsaid(all: Routed[]): Promise<void> {
		if (all.length === 0) return;
		const requests = all.map(({ stamp }) => stamp.request);
		const unsaid = await instanceStore()
			.then((db) => takeUnsaid(db, requests))
			.catch(() => new Map<string, string>());
		for (const routed of all) {
			routed.unsaid = unsaid.get(routed.stamp.request.id);
			unsaid.delete(routed.stamp.request.id);
			if (routed.unsaid !== undefined && isKeptSilent(routed)) routed.output = STOPPED;
		}
	}
}

function settle(routed: Routed, { outcome, signal, details, warning }: HandoffJudgement): void {
	const { stamp } = routed;
	const told = outcome === 'handed_off';
	routed.whenBack = details.whenBack;
	stamp.details = { ...stamp.details, caseId: details.caseId, personTold: told };
	stamp.warning = [stamp.warning, warning].filter(Boolean).join(' ') || undefined;
	if (!told) {
		// That goes for an answer of the agent's that promised one, too.
		routed.output = STOPPED;
		stamp.stopped = true;
		stamp.customerMessage = promisingNobody(stamp);
	} else if (signal === 'repeat' && stamp.stopped && !routed.hasOwnMessage) {
		stamp.customerMessage = SAY[customerLanguageOf(stamp.request)].outcomes.customer.alreadyAsked;
	}
}
