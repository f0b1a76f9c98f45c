// Finds the provider's payload of each item: on the item itself, or back on its way here.
import type { IExecuteFunctions } from 'n8n-workflow';
import type { CustomerMessage, Incoming } from '../../lib/sources/providers/incoming';
import { readPayload } from '../../lib/sources/providers/read-payload';
import type { Ancestry } from '../shared/engine/ancestry';
import { rawParameter } from '../shared/engine/parameters';
import type { Subject } from '../shared/guard';

type Place = Pick<Subject, 'index' | 'part'>;

export class Deliveries {
	/** The workflow says itself whose message it is, and may well do its own buffering. */
	readonly isHandWired: boolean;
	private readonly payloads = new Map<number, Incoming[]>();
	private lastOfChat?: Map<string, Place>;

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
	isFollowed(ancestry: Ancestry, { index, part }: Subject, { chat }: CustomerMessage): boolean {
		if (this.isHandWired) return false;
		this.lastOfChat ??= this.findLastOfChats(ancestry);
		const last = this.lastOfChat.get(chat.conversationId);
		return !!last && (last.index - index || last.part - part) > 0;
	}

	private findLastOfChats(ancestry: Ancestry): Map<string, Place> {
		const last = new Map<string, Place>();
		for (const index of this.context.getInputData().keys()) {
			const all = this.payloadOf(ancestry, index).slice(0, this.countIn(ancestry, index));
			for (const [part, one] of all.entries()) {
				if (one.kind === 'customer') last.set(one.chat.conversationId, { index, part });
			}
		}
		return last;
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
