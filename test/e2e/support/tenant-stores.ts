// As much of Qdrant's and Chroma's REST APIs as a search uses, over two tenants' documents.
import { type HttpRequest, HttpStandIn } from '../../../scripts/stand-ins/http';

const DOCUMENTS = [
	{ tenant: 'a', text: 'We accept credit cards at Alpha.' },
	{ tenant: 'b', text: 'We accept credit cards at Beta.' },
];

export class TenantStores extends HttpStandIn {
	protected handle({ path, body }: HttpRequest) {
		const { filter, where } = (body || {}) as any;
		const wanted = filter?.must?.[0].match.value ?? where?.tenant;
		const found = DOCUMENTS.filter(({ tenant }) => wanted === undefined || tenant === wanted);
		if (path.endsWith('/points/query')) {
			const points = found.map(({ tenant, text }, id) => ({
				id,
				score: 0.9,
				payload: { content: text, metadata: { tenant } },
			}));
			return { body: { result: { points } } };
		}
		if (path.endsWith('/query')) {
			const column = (of: (document: (typeof found)[0]) => unknown) => [found.map(of)];
			const [ids, documents] = [column(({ tenant }) => tenant), column(({ text }) => text)];
			const metadatas = column(({ tenant }) => ({ tenant }));
			return { body: { ids, documents, metadatas, distances: column(() => 1.1), include: [] } };
		}
		const collection = {
			id: 'pages',
			name: 'pages',
			tenant: 'default',
			database: 'default',
			configuration_json: {},
		};
		return {
			body: {
				...collection,
				databases: ['default'],
				version: '1.16.0',
				result: { collections: [collection] },
			},
		};
	}
}
