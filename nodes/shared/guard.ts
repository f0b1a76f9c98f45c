// What a guard gives `runGuard`, and gets from it.
import type { INodeExecutionData } from 'n8n-workflow';
import type { Entry, StoredEntry } from '../../lib/core/types/turn';
import type { GuardName, JudgementOf, OutcomeOf, Request } from '../../lib/core/types/verdict';
import type { Fields } from '../../lib/core/values/json';
import type { Ancestry } from './engine/ancestry';
import type { Trail, TrailFinder } from './request/trail';

export const GO_ON = 0;
export const STOPPED = 1;
/** For what is held back: even Stopped leads to the sending node. */
export const NOWHERE = -1;

/** One item to judge. Take its request and earlier verdicts from here, never from `item.json.holdpoint`. */
export interface Subject extends Trail {
	item: INodeExecutionData;
	index: number;
	/** Which of the item's requests this is: see `partsOf`. */
	part: number;
	now: number;
	/**
	 * The conversation's recent part, with what earlier nodes stored for this request. Where this is
	 * the request's first guard, the customer's message is not in it yet. It fails with the store.
	 */
	history(): Promise<StoredEntry[]>;
	/** Names the conversation, the message or its text, as read from a payload, and finds its language. */
	introduce(found: Pick<Request, 'conversationId' | 'messageId' | 'question'>): Promise<void>;
}

/** A judgement, and what it changes on the item. `details.prompt` joins `holdpoint.prompt`. */
export interface Ruling<Name extends GuardName = GuardName> extends JudgementOf<Name> {
	/** Replaces the item's fields. */
	json?: Fields;
	/** Kept on any outcome. A stop without one gets the general sentence. */
	customerMessage?: string;
	/** Shown on the item and in the editor. */
	warning?: string;
	/** Sends the item to Stopped, where its outcome alone would not. */
	stopped?: boolean;
	/** What this guard saw, to add to the conversation: evidence, tool calls, a held-back answer. */
	entries?: Entry[];
	/** The agent's answer as it leaves for the customer. */
	reply?: string;
	/** The guard has stored the customer's message itself, or found that it is none. */
	ownsMessage?: boolean;
	/** The stop leaves nothing for a person to settle, and its sentence promises none. */
	final?: boolean;
	/** The item goes on, yet a connected person is to get a case, as when the reply promises one. */
	tellsPerson?: boolean;
	/** It was no request, as a receipt is none, so it stays out of the log and the counts. */
	unlogged?: boolean;
	/** A person took the conversation meanwhile. The item leaves by no output. */
	isHeldBack?: boolean;
}

export type Judge<Name extends GuardName> = (
	subject: Subject,
) => Ruling<Name> | Promise<Ruling<Name>>;

export interface Guard<Name extends GuardName> {
	name: Name;
	/** The outcomes that leave by each output. An item that cannot be judged gets Stopped's first. */
	outputs: readonly [
		goOn: readonly OutcomeOf<Name>[],
		stopped: readonly [OutcomeOf<Name>, ...OutcomeOf<Name>[]],
		...others: (readonly OutcomeOf<Name>[])[],
	];
	/** How many requests an item holds. Each is judged, and leaves as an item of its own. */
	partsOf?(ancestry: Ancestry, index: number): number;
	/** Reads the node's settings, once per run. */
	prepare(tools: { trails: TrailFinder }): Judge<NoInfer<Name>> | Promise<Judge<NoInfer<Name>>>;
}
