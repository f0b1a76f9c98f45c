// A vector store's filter keeps one tenant from another's documents, so one that cannot be applied
// stops the search. n8n's stores differ in what they do with it.
import type { IExecuteFunctions, NodeTypeAndVersion } from 'n8n-workflow';
import { SettingsError } from '../../lib/core/errors';
import { type Fields, isFields, readJson } from '../../lib/core/values/json';

export interface StoreFilter {
	/** The Metadata Filter's values, which every document found must have. */
	metadata?: Fields;
	/** What a store that forgets its own filter must be given with each search. */
	argument?: Fields;
}

/** Those of Azure AI Search, Redis and MongoDB Atlas. Each store applies them, unless they are blank. */
const OTHER_FILTERS = ['filter', 'metadataFilter', 'preFilter'];

const isBlank = (value: unknown): boolean => value == null || value === '';

export function filterOf(
	context: Pick<IExecuteFunctions, 'evaluateExpression'>,
	{ name, type, parameters }: NodeTypeAndVersion,
	itemIndex: number,
): StoreFilter {
	const options: unknown = parameters?.options;
	if (!isFields(options)) return {};
	const read = (typed: unknown): unknown => {
		if (typeof typed !== 'string' || !typed.startsWith('=')) return typed;
		if (/\$fromAI/i.test(typed)) {
			throw new SettingsError(
				`The model fills in the filter of "${name}", so the gate cannot apply it. Set it from the item.`,
			);
		}
		const value = context.evaluateExpression(typed.slice(1), itemIndex);
		if (isBlank(value)) throw new Error(`The filter of "${name}" has no value for this item.`);
		return value;
	};
	for (const other of OTHER_FILTERS) read(options[other]);

	const listed = isFields(options.metadata) ? options.metadata.metadataValues : undefined;
	const pairs = (Array.isArray(listed) ? listed : []).filter(isFields);
	if (pairs.length > 0) {
		if (type.endsWith('MongoDBAtlas')) {
			throw new SettingsError(
				`n8n ignores the Metadata Filter of "${name}". Use its Pre Filter instead.`,
			);
		}
		const entries = pairs.map((pair) => [String(read(pair.name)), read(pair.value)] as const);
		const metadata = Object.fromEntries(entries);
		// Chroma takes one condition at a time.
		const $and = entries.map(([key, value]) => ({ [key]: value }));
		return {
			metadata,
			argument: type.endsWith('ChromaDB') ? ($and.length > 1 ? { $and } : metadata) : undefined,
		};
	}

	const written = read(options.searchFilterJson);
	if (isBlank(written)) return {};
	const filter = typeof written === 'string' ? readJson(written) : written;
	if (!isFields(filter)) throw new Error(`The filter of "${name}" is not a JSON object.`);
	// Qdrant's node keeps the filter on its class, for all items and all executions at once.
	return { argument: type.endsWith('Qdrant') ? filter : undefined };
}

/** Catches any store that dropped the filter, such as Zep, or Supabase with a function that ignores it. */
export function checkFiltered(
	documents: readonly unknown[],
	{ metadata = {} }: StoreFilter,
	store: string,
): void {
	const wanted = Object.entries(metadata).filter(([, value]) => typeof value !== 'object');
	for (const document of documents) {
		const found = isFields(document) ? document.metadata : undefined;
		if (!isFields(found)) continue;
		if (wanted.every(([key, value]) => [found[key]].flat().map(String).includes(String(value))))
			continue;
		throw new Error(
			`"${store}" returned a document outside its Metadata Filter, so its results were dropped.`,
		);
	}
}
