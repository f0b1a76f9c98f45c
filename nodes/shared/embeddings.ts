import { LRUCache } from 'lru-cache';
import {
	type IExecuteFunctions,
	type INodeInputConfiguration,
	NodeConnectionTypes,
} from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import type { Embed } from '../../lib/core/models/embedder';

const REMEMBERED_VECTORS = 2000;

/** The part of a LangChain embedding model that we use. */
interface LangChainEmbeddings {
	embedDocuments(texts: string[]): Promise<number[][]>;
}

export const EMBEDDINGS_INPUT: INodeInputConfiguration = {
	type: NodeConnectionTypes.AiEmbedding,
	// A longer name runs into its neighbours on the canvas.
	displayName: 'Embed',
	required: false,
	maxConnections: 1,
};

/** The embedding model connected to this node, if any. In one run, a text is sent to it once. */
export async function connectedEmbeddings(context: IExecuteFunctions): Promise<Embed | undefined> {
	const connectionType = NodeConnectionTypes.AiEmbedding;
	const [node] = context.getParentNodes(context.getNode().name, { connectionType, depth: 1 });
	if (!node) return undefined;
	if (node.disabled) {
		throw new SettingsError(`The model "${node.name}" is disabled. Enable it or disconnect it.`);
	}
	const model = (await context.getInputConnectionData(connectionType, 0)) as LangChainEmbeddings;
	const known = new LRUCache<string, number[]>({ max: REMEMBERED_VECTORS });
	return async (texts) => {
		const vectors = new Map(texts.map((text) => [text, known.get(text)]));
		const wanted = [...vectors.keys()].filter((text) => !vectors.get(text));
		const fresh = wanted.length > 0 ? await model.embedDocuments(wanted) : [];
		for (const [at, text] of wanted.entries()) {
			vectors.set(text, fresh[at]);
			known.set(text, fresh[at]);
		}
		return texts.map((text) => vectors.get(text) ?? []);
	};
}
