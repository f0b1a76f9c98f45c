// Every outside service that the example workflows talk to, on loopback.
import { LOOPBACK } from '../host/ports';
import type { WorkflowFile } from '../host/workflow';
import { Chatwoot, CHATWOOT_BOT_TOKEN, CHATWOOT_URL } from './chatwoot';
import { Evolution, EVOLUTION_INSTANCE, EVOLUTION_KEY, EVOLUTION_URL } from './evolution';
import { Mailbox, SMTP_LOGIN } from './mailbox';
import { ScriptedModel } from './model';
import { Recorder } from './recorder';
import { Sheets } from './sheets';
import { Slack, SLACK_SIGNING_SECRET, SLACK_TOKEN } from './slack';
import { Telegram, TELEGRAM_TOKEN } from './telegram';
import { CLOUD_ACCOUNT, WhatsAppCloud } from './whatsapp-cloud';

/** The address that workflow files give for their back end. */
export const SHOP_URL = 'https://shop.example.com';
export const WEBHOOK_SECRET = 'stand-in-webhook-secret';

export const REVIEWERS = [
	{ name: 'reviewer', password: 'local-inbox-1' },
	{ name: 'supervisor', password: 'local-inbox-2' },
] as const;

export type StandInPorts = Partial<
	Record<
		'model' | 'mailbox' | 'smtp' | 'slack' | 'recorder' | 'sheets' | 'evolution' | 'chatwoot',
		number
	>
>;

export class StandIns {
	readonly model = new ScriptedModel();
	readonly mailbox = new Mailbox();
	readonly slack = new Slack();
	readonly recorder = new Recorder();
	readonly sheets = new Sheets();
	readonly evolution = new Evolution();
	readonly chatwoot = new Chatwoot();
	readonly telegram = new Telegram();
	readonly whatsAppCloud = new WhatsAppCloud();

	static start(ports: StandInPorts = {}): Promise<StandIns> {
		return new StandIns().listen(ports);
	}

	async listen(ports: StandInPorts = {}): Promise<this> {
		await this.model.listen(ports.model);
		await this.mailbox.listen(ports.mailbox, ports.smtp);
		await this.slack.listen(ports.slack);
		await this.recorder.listen(ports.recorder);
		await this.sheets.listen(ports.sheets);
		await this.evolution.listen(ports.evolution);
		await this.chatwoot.listen(ports.chatwoot);
		await this.telegram.listen();
		await this.whatsAppCloud.listen();
		return this;
	}

	async close(): Promise<void> {
		const all = [
			this.model,
			this.mailbox,
			this.slack,
			this.recorder,
			this.sheets,
			this.evolution,
			this.chatwoot,
			this.telegram,
			this.whatsAppCloud,
		];
		await Promise.all(all.map((standIn) => standIn.close()));
	}

	/** The fields of an n8n credential that leads to a stand-in. Header Auth is told by its name. */
	credentialData(type: string, script = 'echo', name = ''): object | undefined {
		const smtp = { host: LOOPBACK, port: this.mailbox.smtpPort, ...SMTP_LOGIN };
		const headers: Record<string, object> = {
			'Evolution API': { name: 'apikey', value: EVOLUTION_KEY },
			Chatwoot: { name: 'api_access_token', value: CHATWOOT_BOT_TOKEN },
		};
		const byType: Record<string, object | undefined> = {
			httpHeaderAuth: headers[name],
			openAiApi: { apiKey: 'scripted', url: this.model.urlFor(script) },
			smtp: { ...smtp, secure: false, disableStartTls: true },
			holdpointSmtpApi: { ...smtp, security: 'none', from: 'Holdpoint <holdpoint@example.com>' },
			holdpointSlackApi: {
				accessToken: SLACK_TOKEN,
				signingSecret: SLACK_SIGNING_SECRET,
				baseUrl: this.slack.apiUrl,
			},
			holdpointInboxApi: {
				reviewers: JSON.stringify(
					Object.fromEntries(REVIEWERS.map(({ name, password }) => [name, password])),
				),
			},
			holdpointEvolutionApi: {
				baseUrl: this.evolution.url,
				instance: EVOLUTION_INSTANCE,
				apiKey: EVOLUTION_KEY,
			},
			holdpointChatwootApi: { baseUrl: this.chatwoot.url, accessToken: CHATWOOT_BOT_TOKEN },
			holdpointTelegramApi: { baseUrl: this.telegram.url, accessToken: TELEGRAM_TOKEN },
			holdpointWhatsAppApi: { baseUrl: this.whatsAppCloud.url, ...CLOUD_ACCOUNT },
			holdpointWebhookApi: { secret: WEBHOOK_SECRET },
			...this.sheets.credentials,
		};
		return byType[type];
	}

	/** A copy whose calls to the shop go to the recorder, and those to a provider to its stand-in. */
	redirect(workflow: WorkflowFile): WorkflowFile {
		const json = JSON.stringify(workflow)
			.replaceAll(SHOP_URL, this.recorder.url)
			.replaceAll(EVOLUTION_URL, this.evolution.url)
			.replaceAll(CHATWOOT_URL, this.chatwoot.url);
		return JSON.parse(json) as WorkflowFile;
	}
}
