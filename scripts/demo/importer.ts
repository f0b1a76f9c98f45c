// Brings the examples into the demo's n8n, and up to date, without undoing the user's edits.
import type { INode } from 'n8n-workflow';
import type { CredentialReference, N8nClient, SavedWorkflow } from '../host/client';
import { LiveWorkflow } from '../host/live-workflow';
import { readExample, type WorkflowFile } from '../host/workflow';
import type { StandIns } from '../stand-ins/stand-ins';
import type { RealModel } from './real-model';
import { type DemoState, digestOf } from './state';

const CHAT_MODEL_TYPE = '@n8n/n8n-nodes-langchain.lmChatOpenAi';

export interface ImportedExample {
	workflow: LiveWorkflow;
	/** The user has changed it, or one of its credentials. */
	isEdited: boolean;
}

interface StoredWorkflow extends SavedWorkflow {
	activeVersionId: string | null;
	isArchived: boolean;
}

interface StoredCredential extends CredentialReference {
	updatedAt: string;
}

export class Importer {
	private readonly editedCredentials = new Set<string | null>();

	constructor(
		private readonly client: N8nClient,
		private readonly standIns: StandIns,
		private readonly state: DemoState,
		private readonly realModel?: RealModel,
	) {}

	async import(example: string): Promise<ImportedExample> {
		const file = this.standIns.redirect(readExample(example));
		for (const node of file.nodes) await this.bind(node, example);
		const digest = digestOf(file);
		const known = this.state.workflows[example];
		const stored = known && (await this.find<StoredWorkflow>('workflows', known.id));
		const kept = stored && !stored.isArchived ? stored : undefined;
		if (kept && kept.versionId !== known?.version) {
			return { workflow: new LiveWorkflow(this.client, kept), isEdited: true };
		}
		const saved = kept && digest === known?.digest ? kept : await this.write(file, kept);
		this.state.workflows[example] = { id: saved.id, version: saved.versionId, digest };
		this.state.save();
		if (kept?.activeVersionId !== saved.versionId) await this.client.publish(saved);
		const isEdited = file.nodes
			.flatMap(({ credentials = {} }) => Object.values(credentials))
			.some(({ id }) => this.editedCredentials.has(id));
		return { workflow: new LiveWorkflow(this.client, saved), isEdited };
	}

	/** In place where it can, because a workflow's records in the store are kept under its ID. */
	private write(file: WorkflowFile, old?: SavedWorkflow): Promise<SavedWorkflow> {
		if (!old) return this.client.save(file);
		const { nodes, connections, settings } = file;
		return this.client.rest('PATCH', `/workflows/${old.id}`, { nodes, connections, settings });
	}

	private async bind(node: INode, example: string): Promise<void> {
		// Embeddings stay local: many chat servers have none, and the examples' thresholds fit these.
		const isChatModel = node.type === CHAT_MODEL_TYPE;
		const real = isChatModel ? this.realModel : undefined;
		if (real?.name) node.parameters.model = { __rl: true, mode: 'id', value: real.name };
		for (const [type, { name }] of Object.entries(node.credentials ?? {})) {
			const data = real
				? { url: real.url, apiKey: real.key }
				: this.standIns.credentialData(type, isChatModel ? example : undefined, name);
			if (!data) throw new Error(`No stand-in has a "${type}" credential, for "${node.name}".`);
			const label = isChatModel
				? `${real ? 'Your model' : 'Scripted model'} (${example})`
				: `${name} (local stand-in)`;
			const key = isChatModel ? `${type} ${example}` : type === 'httpHeaderAuth' ? name : type;
			node.credentials![type] = await this.credential(key, type, label, data);
		}
	}

	/** One that the user has saved since, perhaps with a real key, is never written again. */
	private async credential(
		key: string,
		type: string,
		name: string,
		data: object,
	): Promise<CredentialReference> {
		const digest = digestOf(data);
		const known = this.state.credentials[key];
		let stored = known && (await this.find<StoredCredential>('credentials', known.id));
		if (stored && stored.updatedAt !== known?.version) {
			this.editedCredentials.add(stored.id);
		} else if (!stored || digest !== known?.digest) {
			const [method, path] = stored
				? ['PATCH', `/credentials/${stored.id}`]
				: ['POST', '/credentials'];
			const { id } = await this.client.rest<CredentialReference>(method, path, {
				type,
				name,
				data,
			});
			stored = await this.client.rest<StoredCredential>('GET', `/credentials/${id}`);
			this.state.credentials[key] = { id, digest, version: stored.updatedAt };
			this.state.save();
		}
		return { id: stored.id, name: stored.name };
	}

	private async find<T>(kind: 'workflows' | 'credentials', id: string): Promise<T | undefined> {
		const all = await this.client.rest<{ id: string }[]>('GET', `/${kind}`);
		if (!all.some((each) => each.id === id)) return undefined;
		return this.client.rest<T>('GET', `/${kind}/${id}`);
	}
}
