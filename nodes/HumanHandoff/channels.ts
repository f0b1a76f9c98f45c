import type { IExecuteFunctions, INodeExecutionData } from 'n8n-workflow';
import type { Fields } from '../../lib/core/values/json';
import {
	type Attachment,
	MAX_ATTACHED_BYTES,
	sendByEmail,
	type SmtpAccount,
} from '../../lib/desk/channels/email';
import { sendToSlack, type SlackAccount } from '../../lib/desk/channels/slack';
import { sendToTrigger } from '../../lib/desk/channels/trigger';
import { signedWebhook } from '../../lib/desk/channels/webhook';
import { CHANNEL_TIMEOUT_MS, type Notice, type Sender } from '../../lib/records/cases/notice';
import { instanceStore } from '../../lib/store/instance';
import { parameterReader, quietly, rawParameter } from '../shared/parameters';

export type ChannelContext = Pick<
	IExecuteFunctions,
	'getNodeParameter' | 'getInputData' | 'getCredentials'
> & {
	helpers: Pick<IExecuteFunctions['helpers'], 'httpRequest' | 'getBinaryDataBuffer'>;
};

interface Channel {
	/** None for a channel that needs no address. */
	addressParameter?: string;
	send(
		context: ChannelContext,
		address: string,
		notice: Notice,
		itemIndexes: number[],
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
		addressParameter: 'slackChannel',
		async send(context, address, notice) {
			return await sendToSlack(
				await context.getCredentials<SlackAccount>('holdpointSlackApi'),
				address,
				notice,
			);
		},
	},
	email: {
		addressParameter: 'emailTo',
		async send(context, address, notice, itemIndexes) {
			const account = await context.getCredentials<SmtpAccount>('holdpointSmtpApi');
			return await sendByEmail(account, address, notice, await filesOf(context, itemIndexes));
		},
	},
	webhook: {
		addressParameter: 'webhookUrl',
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

/** Where one item goes: each chosen channel whose address is not empty for it. */
export type Route = [channel: string, address: string][];

export function routeReader(context: ChannelContext): (itemIndex: number) => Route {
	const chosen = (rawParameter(context, 'channels') ?? []) as string[];
	const readers = Object.entries(CHANNELS)
		.filter(([name]) => chosen.includes(name))
		.map(
			([name, { addressParameter: parameter }]) =>
				[name, parameter ? parameterReader(context, parameter) : (): string => name] as const,
		);
	return (itemIndex) =>
		readers.flatMap(([name, read]): Route => {
			const address = quietly(read, itemIndex);
			return address ? [[name, address]] : [];
		});
}

export function sendersFor(context: ChannelContext, route: Route, itemIndexes: number[]): Sender[] {
	return route.map(([channel, address]) => ({
		channel,
		send: async (notice) => await CHANNELS[channel]?.send(context, address, notice, itemIndexes),
	}));
}
