// Slack's Web API, as far as Holdpoint uses it, with its limits and its way of failing.
import { waitFor } from '../host/wait';
import { type HttpAnswer, type HttpOutcome, type HttpRequest, HttpStandIn } from './http';
import { blocksSchema, buttonsOf, type SlackBlock } from './slack-blocks';
import { slackPage } from './slack-page';

export const SLACK_TOKEN = 'stand-in-slack-token';
export const SLACK_SIGNING_SECRET = 'stand-in-signing-secret';

/** chat.postMessage cuts longer text; chat.update refuses it. */
const MAX_POSTED_TEXT = 40_000;
const MAX_UPDATED_BYTES = 4000;
/** Not documented: reported at about this size, in slackapi/bolt-js#2509. */
const MAX_BLOCKS_BYTES = 13_000;

export interface SlackMessage {
	/** The channel's ID, which chat.update needs. */
	channel: string;
	channelName: string;
	ts: string;
	text: string;
	blocks: SlackBlock[];
	/** The addresses of its link buttons. */
	links: string[];
	updates: number;
	/** Every argument of the last call. */
	args: SlackArguments;
}

interface SlackArguments {
	token?: string;
	channel?: string;
	ts?: string;
	text?: string;
	blocks?: unknown;
	[name: string]: unknown;
}

export function slackError(error: string, messages?: string[]): HttpAnswer {
	return { body: { ok: false, error, ...(messages && { response_metadata: { messages } }) } };
}

export function rateLimited(seconds: number): HttpAnswer {
	return { ...slackError('ratelimited'), status: 429, headers: { 'retry-after': String(seconds) } };
}

export class Slack extends HttpStandIn {
	readonly messages: SlackMessage[] = [];
	/** Every API call, refused ones too. */
	readonly calls: { method: string; args: SlackArguments; at: number; outcome: HttpOutcome }[] = [];
	/** Each entry is the outcome of one coming call. */
	readonly nextFaults: HttpOutcome[] = [];
	/** While set, the outcome of every call. */
	fault?: HttpOutcome;
	/** While set, a message that follows another within this time is refused, as Slack does. */
	postGapMs?: number;
	private postedAt = 0;
	/** Names, without "#". Any other channel exists. */
	readonly missingChannels = new Set(['missing']);
	private readonly channelIds = new Map<string, string>();

	get apiUrl(): string {
		return `${this.url}/api/`;
	}

	/** The messages with `text` in the channel's name, the text or the blocks. */
	containing(text: string): SlackMessage[] {
		const inJson = JSON.stringify(text).slice(1, -1);
		return this.messages.filter((message) =>
			JSON.stringify([`#${message.channelName}`, message.text, message.blocks]).includes(inJson),
		);
	}

	waitForMessage(text = '', timeoutMs?: number): Promise<SlackMessage> {
		return waitFor(`a Slack message with "${text}"`, () => this.containing(text).at(-1), timeoutMs);
	}

	protected handle({ path, headers, body }: HttpRequest): HttpOutcome {
		if (!path.startsWith('/api/')) return slackPage(this.messages);
		const method = path.slice('/api/'.length);
		const args = (typeof body === 'object' ? { ...body } : {}) as SlackArguments;
		const token = headers.authorization?.replace(/^Bearer ?/, '') ?? args.token;
		const outcome = this.nextFaults.shift() ?? this.fault ?? this.answer(method, token, args);
		this.calls.push({ method, args, at: Date.now(), outcome });
		return outcome;
	}

	private answer(method: string, token: string | undefined, args: SlackArguments): HttpAnswer {
		if (!token) return slackError('not_authed');
		if (token !== SLACK_TOKEN) return slackError('invalid_auth');
		if (method === 'auth.test') {
			return { body: { ok: true, team: 'Stand-in', team_id: 'T0000000001', user: 'holdpoint' } };
		}
		if (!['chat.postMessage', 'chat.update', 'chat.postEphemeral'].includes(method)) {
			return slackError('unknown_method');
		}
		let given = args.blocks;
		try {
			if (typeof given === 'string') given = JSON.parse(given);
		} catch {
			return slackError('invalid_blocks_format');
		}
		const blocks = blocksSchema.optional().safeParse(given);
		if (!blocks.success) {
			const messages = blocks.error.issues.map(
				({ message, path }) => `[ERROR] ${message} [json-pointer:/blocks/${path.join('/')}]`,
			);
			return slackError('invalid_blocks', messages);
		}
		if (Buffer.byteLength(JSON.stringify(blocks.data ?? [])) > MAX_BLOCKS_BYTES) {
			return slackError('msg_blocks_too_long');
		}
		if (!args.text && !blocks.data?.length) return slackError('no_text');
		const content = {
			text: args.text ?? '',
			blocks: blocks.data ?? [],
			links: (blocks.data ?? []).flatMap(buttonsOf).flatMap(({ url }) => url ?? []),
			args,
		};
		if (method === 'chat.postEphemeral') return this.postEphemeral(args);
		return method === 'chat.update' ? this.update(content) : this.post(content);
	}

	private post(content: Content): HttpAnswer {
		const given = (content.args.channel ?? '').replace(/^#/, '');
		const channelName = this.channelNamed(given) ?? given;
		if (!/^[\p{L}\p{N}_-]{1,80}$/u.test(channelName) || this.missingChannels.has(channelName)) {
			return slackError('channel_not_found');
		}
		if (Date.now() - this.postedAt < (this.postGapMs ?? 0)) return rateLimited(1);
		this.postedAt = Date.now();
		const newId = /^[CGD][A-Z0-9]{8,}$/.test(given) ? given : `C${1e9 + this.channelIds.size}`;
		const channel = this.channelIds.get(channelName) ?? newId;
		this.channelIds.set(channelName, channel);
		const ts = `${Math.floor(Date.now() / 1000)}.${String(this.messages.length).padStart(6, '0')}`;
		const text = content.text.slice(0, MAX_POSTED_TEXT);
		this.messages.push({ ...content, text, channel, channelName, ts, updates: 0 });
		return { body: { ok: true, channel, ts, message: { text, blocks: content.blocks, ts } } };
	}

	/** Only one user sees it, so it is in `calls` and not in `messages`. */
	private postEphemeral({ channel, user }: SlackArguments): HttpAnswer {
		if (!channel || this.missingChannels.has(channel.replace(/^#/, '')))
			return slackError('channel_not_found');
		if (!user) return slackError('user_not_in_channel');
		return { body: { ok: true, message_ts: (Date.now() / 1000).toFixed(6) } };
	}

	private update(content: Content): HttpAnswer {
		const { channel = '', ts } = content.args;
		if (!this.channelNamed(channel)) return slackError('channel_not_found');
		const message = this.messages.find((it) => it.channel === channel && it.ts === ts);
		if (!message) return slackError('message_not_found');
		if (Buffer.byteLength(content.text) > MAX_UPDATED_BYTES) return slackError('msg_too_long');
		// An update that names no blocks keeps the old ones, buttons and all.
		const { blocks, links } = content.args.blocks === undefined ? message : content;
		Object.assign(message, content, { blocks, links, updates: message.updates + 1 });
		return { body: { ok: true, channel, ts, text: message.text } };
	}

	private channelNamed(id: string): string | undefined {
		return [...this.channelIds].find(([, known]) => known === id)?.[0];
	}
}

type Content = Pick<SlackMessage, 'text' | 'blocks' | 'links' | 'args'>;
