// An n8n and a set of stand-ins, joined: workflows saved here talk to those stand-ins.
import { randomUUID } from 'node:crypto';
import type { ModelScript } from '../stand-ins/model-script';
import type { StandIns } from '../stand-ins/stand-ins';
import type { CredentialReference, N8nClient } from './client';
import { LiveWorkflow } from './live-workflow';
import {
	readExample,
	withChanges,
	withUniqueWebhooks,
	type WorkflowChanges,
	type WorkflowFile,
} from './workflow';

export interface PublishOptions extends WorkflowChanges {
	/** The model's script, or the name of one in scripts/demo/models/. */
	script?: ModelScript | string;
	/** By credential type: fields to lay over the stand-in's, or the whole of another type. */
	credentials?: Record<string, object>;
}

export class Stage {
	private readonly credentials = new Map<string, Promise<CredentialReference>>();
	private readonly published: LiveWorkflow[] = [];

	constructor(
		readonly client: N8nClient,
		readonly standIns: StandIns,
	) {}

	/** Saves a copy without publishing it, which is enough for `testRun` and the editor. */
	async save(file: WorkflowFile, options: PublishOptions = {}): Promise<LiveWorkflow> {
		const workflow = withUniqueWebhooks(this.standIns.redirect(withChanges(file, options)));
		const { script = 'echo' } = options;
		const scriptName = typeof script === 'string' ? script : randomUUID();
		if (typeof script !== 'string') this.standIns.model.scripts.set(scriptName, script);
		for (const { credentials = {} } of workflow.nodes) {
			for (const type of Object.keys(credentials)) {
				const own = options.credentials?.[type];
				const standard = this.standIns.credentialData(type, scriptName, credentials[type]?.name);
				if (!own && !standard) {
					throw new Error(`No stand-in has a "${type}" credential. Give one under "credentials".`);
				}
				credentials[type] = await this.credential(type, { ...standard, ...own });
			}
		}
		return new LiveWorkflow(this.client, await this.client.save(workflow));
	}

	async publish(file: WorkflowFile, options: PublishOptions = {}): Promise<LiveWorkflow> {
		const workflow = await this.save(file, options);
		this.published.push(workflow);
		await workflow.publish();
		return workflow;
	}

	/** Publishes examples/<name>.json, with the model script of the same name. */
	publishExample(name: string, options: PublishOptions = {}): Promise<LiveWorkflow> {
		return this.publish(readExample(name), { script: name, ...options });
	}

	async unpublishAll(): Promise<void> {
		await Promise.all(this.published.splice(0).map((workflow) => workflow.unpublish()));
	}

	private credential(type: string, data: object): Promise<CredentialReference> {
		const key = JSON.stringify([type, data]);
		const credential = this.credentials.get(key) ?? this.client.createCredential(type, data);
		this.credentials.set(key, credential);
		return credential;
	}
}
