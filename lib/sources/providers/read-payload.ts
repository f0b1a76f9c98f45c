// Tells which provider an item comes from by its shape, and what it holds.
import { NOTICE_MARK } from '../../core/types/message';
import { type Fields, isFields } from '../../core/values/json';
import { readChatwoot } from './chatwoot';
import { readEvolution, readEvolutionBot } from './evolution';
import { ignored, type Incoming } from './incoming';
import { readTelegram } from './telegram';
import { readWhatsAppCloud } from './whatsapp-cloud';

const READERS = [readEvolution, readEvolutionBot, readWhatsAppCloud, readChatwoot, readTelegram];

/** A notice to a reviewer that comes back is not staff stepping in, and its link is nobody's turn. */
function withoutNotice(incoming: Incoming): Incoming {
	const isNotice = incoming.kind === 'business' && incoming.text?.startsWith(NOTICE_MARK);
	return isNotice ? ignored('echo') : incoming;
}

function readBare(payload: unknown): Incoming[] | undefined {
	if (!isFields(payload)) return undefined;
	for (const read of READERS) {
		const found = read(payload);
		if (found) return found.map(withoutNotice);
	}
	return undefined;
}

/**
 * The messages in a payload, bare or under a Webhook node's `body`. One with none gives what it is
 * instead, and one that is no known provider's gives nothing.
 */
export function readPayload(json: Fields): [Incoming, ...Incoming[]] | undefined {
	const all = readBare(json.body) ?? readBare(json);
	if (!all) return undefined;
	const [first, ...others] = all.filter(({ kind }) => kind !== 'ignored');
	const bounced = all.find((one) => 'bounce' in one);
	return first ? [first, ...others] : [bounced ?? all[0] ?? ignored('provider_event')];
}

/** Evolution sends its key with every message. No node after the gate has to see it. */
export function withoutKey(json: Fields): Fields {
	const omitKey = (fields: Fields): Fields =>
		Object.fromEntries(Object.entries(fields).filter(([name]) => !/^api_?key$/i.test(name)));
	return isFields(json.body) ? { ...omitKey(json), body: omitKey(json.body) } : omitKey(json);
}

/** What a workflow has added to an item. A provider's own fields tell a reviewer nothing. */
export function withoutPayload(json: Fields): Fields {
	if (readBare(json.body)) return { ...json, body: undefined, params: undefined, query: undefined };
	return readBare(json) ? { output: json.output, holdpoint: json.holdpoint } : json;
}
