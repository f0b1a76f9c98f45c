// Real models for any evaluation. Each starts at its first call that the cache cannot answer.
import { hash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { z } from 'zod';
import type { ChatModel } from '../../../lib/core/models/chat-model';
import type { Embed } from '../../../lib/core/models/embedder';
import { cacheFolder } from '../../host/cache';
import { type LocalModel, type ModelServer, serveModel } from './server';

export const MODELS = {
	multilingual: {
		repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
		kind: 'embeddings',
	},
	/** Trained on English, and its cosines all lie between 0.7 and 1. */
	e5: { repository: 'intfloat/e5-small-v2', kind: 'embeddings' },
	chat: { repository: 'HuggingFaceTB/SmolLM2-360M-Instruct', kind: 'chat' },
} satisfies Record<string, LocalModel>;

/** The server refuses more than 512 tokens, where a hosted model would cut the text. */
const MAX_EMBEDDED_LENGTH = 500;
/** A small model quotes a whole passage where it was asked for a sentence. */
const MAX_REPLY_TOKENS = 400;

const Embedding = z.object({ data: z.tuple([z.object({ embedding: z.array(z.number()) })]) });
const Completion = z.object({
	choices: z.array(z.object({ message: z.object({ content: z.string() }) })).nonempty(),
});

export interface RealModels {
	embed: Embed;
	/** One with another range of scores, to see whether a threshold carries over. */
	secondEmbed: Embed;
	judge: ChatModel;
	judgeName: string;
}

/**
 * Runs `measure` with the models, and stops them afterwards. HOLDPOINT_MODELS=off skips it, and
 * HOLDPOINT_MODEL_URL, _NAME and _KEY put any OpenAI-compatible server in the judge's place.
 */
export async function withRealModels(
	measure: (models: RealModels) => Promise<void>,
): Promise<void> {
	const { HOLDPOINT_MODELS, HOLDPOINT_MODEL_URL, HOLDPOINT_MODEL_KEY, HOLDPOINT_MODEL_NAME } =
		process.env;
	if (HOLDPOINT_MODELS === 'off') return console.log('HOLDPOINT_MODELS=off: no model is measured.');
	mkdirSync(cacheFolder(), { recursive: true });
	const answers = new DatabaseSync(path.join(cacheFolder(), 'model-answers.sqlite'), {
		timeout: 30_000,
	});
	answers.exec('pragma journal_mode = wal; pragma synchronous = off');
	answers.exec('create table if not exists answers (key text primary key, answer text)');
	const servers = new Map<LocalModel, Promise<ModelServer>>();

	async function urlOf(model: LocalModel): Promise<string> {
		if (model.kind === 'chat' && HOLDPOINT_MODEL_URL) return HOLDPOINT_MODEL_URL.replace(/\/$/, '');
		const server = servers.get(model) ?? serveModel(model);
		servers.set(model, server);
		return (await server).url;
	}

	async function ask(model: LocalModel, route: string, request: object): Promise<unknown> {
		const body = JSON.stringify(request);
		const key = hash('sha256', body);
		const known = answers.prepare('select answer from answers where key = ?').get(key);
		if (known) return JSON.parse(String(known.answer));
		const secret = model.kind === 'chat' && HOLDPOINT_MODEL_URL && HOLDPOINT_MODEL_KEY;
		const response = await fetch(`${await urlOf(model)}/${route}`, {
			method: 'POST',
			headers: {
				'content-type': 'application/json',
				...(secret && { authorization: `Bearer ${secret}` }),
			},
			body,
		});
		const answer = await response.text();
		if (!response.ok) throw new Error(`The model's server answered ${response.status}: ${answer}`);
		answers.prepare('insert or replace into answers values (?, ?)').run(key, answer);
		return JSON.parse(answer);
	}

	const embedWith =
		(model: LocalModel): Embed =>
		async (texts) => {
			const vectors = [];
			for (const text of texts) {
				const input = text.slice(0, MAX_EMBEDDED_LENGTH).toWellFormed();
				const answer = await ask(model, 'embeddings', { model: model.repository, input });
				vectors.push(Embedding.parse(answer).data[0].embedding);
			}
			return vectors;
		};

	const judgeName = HOLDPOINT_MODEL_URL
		? (HOLDPOINT_MODEL_NAME ?? HOLDPOINT_MODEL_URL)
		: MODELS.chat.repository;
	const judge: ChatModel = async ({ system, user }) => {
		const messages = [
			{ role: 'system', content: system },
			{ role: 'user', content: user },
		];
		const request = {
			model: judgeName,
			messages,
			...(!HOLDPOINT_MODEL_URL && { max_tokens: MAX_REPLY_TOKENS }),
		};
		return Completion.parse(await ask(MODELS.chat, 'chat/completions', request)).choices[0].message
			.content;
	};

	try {
		await measure({
			embed: embedWith(MODELS.multilingual),
			secondEmbed: embedWith(MODELS.e5),
			judge,
			judgeName,
		});
	} finally {
		await Promise.allSettled([...servers.values()].map(async (server) => (await server).stop()));
		answers.close();
	}
}
