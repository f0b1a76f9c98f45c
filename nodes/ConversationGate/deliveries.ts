// Finds the provider's payload of each item: on the item itself, or back on its way here.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { CustomerMessage, Incoming } from '../../lib/sources/providers/incoming';
import { readPayload } from '../../lib/sources/providers/read-payload';
import type { Ancestry } from '../shared/ancestry';
import type { Subject } from '../shared/guard';
import { rawParameter } from '../shared/parameters';

export class Deliveries {
	/** The workflow says itself whose message it is, and may well do its own buffering. */
	readonly isHandWired: boolean;
	private readonly payloads = new Map<number, Incoming[]>();
	private lastOfChat?: Map<string, Incoming>;

	constructor(private readonly context: IExecuteFunctions) {
		this.isHandWired = !!rawParameter(context, 'conversationId');
	}

	/** WhatsApp Cloud can put several customers' messages in one payload. */
	countIn(ancestry: Ancestry, index: number): number {
		const { length } = this.payloadOf(ancestry, index);
		if (length < 2 || this.isHandWired) return 1;
		const { type } = this.context.getNode();
		const gates = ancestry.nodes.filter((node) => node.type === type && !node.disabled);
		return gates.some((gate) => ancestry.itemFrom(gate, index)) ? 1 : length;
	}

	of(ancestry: Ancestry, { index, part, request }: Subject): Incoming | undefined {
		const all = this.payloadOf(ancestry, index);
		const known = all.find((one) => 'id' in one && one.id && one.id === request.messageId);
		return known ?? all[part];
	}

	/** Whether this same run has a later message of that customer's, which will wait for both. */
	isFollowed(ancestry: Ancestry, message: CustomerMessage): boolean {
		if (this.isHandWired) return false;
		this.lastOfChat ??= new Map(
			this.context
				.getInputData()
				.flatMap((_, at) => this.payloadOf(ancestry, at).slice(0, this.countIn(ancestry, at)))
				.flatMap((one) => (one.kind === 'customer' ? [[one.chat.conversationId, one]] : [])),
		);
		return (this.lastOfChat.get(message.chat.conversationId) ?? message) !== message;
	}

	private payloadOf(ancestry: Ancestry, index: number): Incoming[] {
		let found = this.payloads.get(index);
		if (found) return found;
		found = readPayload(this.context.getInputData()[index]?.json ?? {});
		for (const { item } of found ? [] : ancestry.lineOf(index)) found ??= readPayload(item.json);
		this.payloads.set(index, (found ??= []));
		return found;
	}
}
