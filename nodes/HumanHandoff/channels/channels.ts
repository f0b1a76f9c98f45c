import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import type { ReplyTo } from '../../../lib/core/types/message';
import type { Fields } from '../../../lib/core/values/json';
import { chatwootAddress, sendToChatwoot } from '../../../lib/desk/channels/chatwoot';
import { type Attachment, MAX_ATTACHED_BYTES, sendByEmail } from '../../../lib/desk/channels/email';
import { sendToSlack } from '../../../lib/desk/channels/slack';
import { sendToTelegram } from '../../../lib/desk/channels/telegram';
import { sendToTrigger } from '../../../lib/desk/channels/trigger';
import { signedWebhook } from '../../../lib/desk/channels/webhook';
import { hasOpenWindow, sendByCloud, sendByEvolution } from '../../../lib/desk/channels/whatsapp';
import { DEFAULT_PER_MINUTE } from '../../../lib/records/cases/notices/limits';
import {
	CHANNEL_TIMEOUT_MS,
	type Notice,
	type Sender,
} from '../../../lib/records/cases/notices/notice';
import { instanceStore } from '../../../lib/store/instance';
import { parameterReader, quietly, rawParameter } from '../../shared/engine/parameters';

/** All that sending needs, so that a run of any kind can do it. */
export type SendingContext = Pick<IExecuteFunctions, 'getCredentials'> & {
	helpers: Pick<IExecuteFunctions['helpers'], 'httpRequest'>;
};

export type ChannelContext = SendingContext &
	Pick<IExecuteFunctions, 'getNodeParameter' | 'getInputData'> & {
		helpers: Pick<IExecuteFunctions['helpers'], 'getBinaryDataBuffer'>;
	};

interface Channel {
	/** None for a channel that needs no address. */
	parameter?: string;
	/** The option that names its second contact. Only a channel that people read has one. */
	second?: string;
	/** Makes the address of what was typed. A channel that has this gets no digests. */
	addressOf?: (typed: string | undefined, replyTo: ReplyTo | undefined) => string | undefined;
	send(
		context: SendingContext,
		address: string,
		notice: Notice,
		files?: () => Promise<Attachment[]>,
	): Promise<Fields | undefined>;
}

async function filesOf(context: ChannelContext, itemIndexes: number[]): Promise<Attachment[]> {
	if (rawParameter(context, 'options.attachFiles') === false) return [];
	const items: INodeExecutionData[] = context.getInputData();
	const files: Attachment[] = [];
	let read = 0;
	for (const index of itemIndexes) {
		for (const [key, file] of Object.entries(items[index]?.binary ?? {})) {
			const fits = read + (file.bytes ?? 0) <= MAX_ATTACHED_BYTES;
			const content = fits
				? await context.helpers.getBinaryDataBuffer(index, key).catch(() => undefined)
				: undefined;
			read += content?.length ?? 0;
			files.push({ filename: file.fileName ?? key, contentType: file.mimeType, content });
		}
	}
	return files;
}

const CHANNELS: Record<string, Channel> = {
	slack: {
		parameter: 'slackChannel',
		second: 'secondSlackChannel',
		send: async (context, address, notice) =>
			await sendToSlack(await context.getCredentials('holdpointSlackApi'), address, notice),
	},
	email: {
		parameter: 'emailTo',
		second: 'secondEmailTo',
		send: async (context, address, notice, files) =>
			await sendByEmail(
				await context.getCredentials('holdpointSmtpApi'),
				address,
				notice,
				await files?.(),
			),
	},
	evolution: {
		parameter: 'evolutionTo',
		second: 'secondEvolutionTo',
		send: async (context, address, notice) =>
			await sendByEvolution(await context.getCredentials('holdpointEvolutionApi'), address, notice),
	},
	whatsapp: {
		parameter: 'whatsappTo',
		second: 'secondWhatsappTo',
		async send(context, address, notice) {
			const inWindow = await instanceStore()
				.then((db) => hasOpenWindow(db, address, notice, Date.now()))
				.catch(() => false);
			return await sendByCloud(
				await context.getCredentials('holdpointWhatsAppApi'),
				address,
				notice,
				inWindow,
			);
		},
	},
	telegram: {
		parameter: 'telegramChat',
		second: 'secondTelegramChat',
		send: async (context, address, notice) =>
			await sendToTelegram(await context.getCredentials('holdpointTelegramApi'), address, notice),
	},
	chatwoot: {
		parameter: 'chatwootTeam',
		second: 'secondChatwootTeam',
		addressOf: (team, replyTo) => chatwootAddress(replyTo, team),
		send: async (context, address, notice) =>
			await sendToChatwoot(await context.getCredentials('holdpointChatwootApi'), address, notice),
	},
	webhook: {
		parameter: 'webhookUrl',
		async send(context, url, notice) {
			const { secret } = await context.getCredentials<{ secret: string }>('holdpointWebhookApi');
			// n8n's own client, so that the instance's proxy and address restrictions apply.
			await context.helpers.httpRequest({
				method: 'POST',
				url,
				...signedWebhook(notice, secret, Date.now()),
				timeout: CHANNEL_TIMEOUT_MS,
				disableFollowRedirect: true,
			});
			return undefined;
		},
	},
	trigger: {
		async send(_context, _address, notice) {
			return await sendToTrigger(await instanceStore(), notice, Date.now());
		},
	},
};

export interface Destination {
	channel: string;
	/** Absent for Review Trigger. */
	address?: string;
	perMinute?: number;
	/** Whether people read it, and so may be reminded. */
	isForPeople: boolean;
}

/** Where one item goes: each chosen channel whose address is not empty for it. */
export interface Route {
	first: Destination[];
	second: Destination[];
}

export function routeReader(
	context: ChannelContext,
): (itemIndex: number, replyTo?: ReplyTo) => Route {
	const chosen = (rawParameter(context, 'channels') ?? []) as string[];
	const limit = Number(rawParameter(context, 'options.messagesPerMinute') ?? DEFAULT_PER_MINUTE);
	const readers = Object.entries(CHANNELS)
		.filter(([name]) => chosen.includes(name))
		.map(([channel, { parameter, second, addressOf }]) => {
			const isForPeople = second !== undefined;
			const perMinute = isForPeople && !addressOf && limit > 0 ? limit : undefined;
			const readFirst = parameter && parameterReader(context, parameter);
			const readSecond = second && parameterReader(context, `options.${second}`);
			return (itemIndex: number, replyTo?: ReplyTo): Route => {
				const to = (typed?: string): Destination[] => {
					const address = addressOf ? addressOf(typed, replyTo) : typed;
					return address ? [{ channel, address, perMinute, isForPeople }] : [];
				};
				const other = readSecond && quietly(readSecond, itemIndex);
				return {
					first: readFirst ? to(quietly(readFirst, itemIndex)) : [{ channel, isForPeople }],
					second: other ? to(other) : [],
				};
			};
		});
	return (itemIndex, replyTo) => {
		const routes = readers.map((read) => read(itemIndex, replyTo));
		return {
			first: routes.flatMap(({ first }) => first),
			second: routes.flatMap(({ second }) => second),
		};
	};
}

export function senderOf(
	context: SendingContext,
	to: Omit<Destination, 'isForPeople'>,
	files?: () => Promise<Attachment[]>,
): Sender {
	const send: Sender['send'] = async (notice) =>
		await CHANNELS[to.channel]?.send(context, to.address ?? '', notice, files);
	return { ...to, send };
}

export function sendersFor(context: ChannelContext, route: Route, itemIndexes: number[]): Sender[] {
	return route.first.map((to) => senderOf(context, to, () => filesOf(context, itemIndexes)));
}
