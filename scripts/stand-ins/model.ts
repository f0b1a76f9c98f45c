// A scripted model behind OpenAI's API. It understands nothing: a function picks each reply.
import { randomUUID } from 'node:crypto';
import { defaultExportOf, moduleNames } from '../host/modules';
import { embed } from './embedding';
import { type HttpAnswer, type HttpOutcome, type HttpRequest, HttpStandIn } from './http';
import {
	type ChatRequest,
	type ModelScript,
	type ModelTurn,
	readTurn,
	type ToolCall,
} from './model-script';

const MODEL = 'scripted';
const SCRIPTS = 'scripts/demo/models';
const USAGE = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

const echo: ModelScript = ({ user }) => `[scripted model, no script for this workflow] ${user}`;

export class ScriptedModel extends HttpStandIn {
	/** By name. These come before the files in scripts/demo/models/. */
	readonly scripts = new Map<string, ModelScript>();
	readonly turns: ModelTurn[] = [];
	/** Every text that it was asked to embed. */
	readonly embedded: string[] = [];
	/** While set, the outcome of every request. */
	fault?: HttpOutcome;

	/** The base URL at which one script answers. */
	urlFor(script: string): string {
		return `${this.url}/${script}/v1`;
	}

	protected async handle({ path, body, rawBody }: HttpRequest): Promise<HttpOutcome> {
		if (this.fault) return this.fault;
		const [, script = '', , ...rest] = path.split('/');
		switch (rest.join('/')) {
			case 'models':
				return {
					body: { object: 'list', data: [{ id: MODEL, object: 'model', owned_by: MODEL }] },
				};
			case 'embeddings':
				return this.embeddings(body as { input: string | string[]; encoding_format?: string });
			case 'audio/transcriptions':
				// A stand-in's voice note is its words.
				return { body: { text: /filename=[^]*?\r\n\r\n([^]*?)\r\n--/.exec(rawBody)?.[1] ?? '' } };
			case 'chat/completions':
				return this.chat(script, body as ChatRequest);
			default: {
				const message =
					'This scripted model serves chat completions, embeddings and transcriptions only. ' +
					'In the OpenAI Chat Model node, turn off "Use Responses API".';
				return { status: 400, body: { error: { message } } };
			}
		}
	}

	private embeddings(request: { input: string | string[]; encoding_format?: string }): HttpAnswer {
		const data = [request.input].flat().map((text, index) => {
			this.embedded.push(text);
			const vector = embed(text);
			const embedding =
				request.encoding_format === 'base64'
					? Buffer.from(vector.buffer).toString('base64')
					: [...vector];
			return { object: 'embedding', index, embedding };
		});
		return { body: { object: 'list', model: MODEL, data, usage: USAGE } };
	}

	private async chat(name: string, request: ChatRequest): Promise<HttpOutcome> {
		const turn = readTurn(name, request);
		this.turns.push(turn);
		const reply = await (await this.scriptNamed(name))(turn);
		if (typeof reply === 'string') return completion(reply, [], request.stream);
		return 'fault' in reply ? reply.fault : completion('', reply.toolCalls, request.stream);
	}

	private async scriptNamed(name: string): Promise<ModelScript> {
		const given = this.scripts.get(name);
		if (given) return given;
		if (!moduleNames(SCRIPTS).includes(name)) return echo;
		return (await defaultExportOf(SCRIPTS, name)) as ModelScript;
	}
}

function completion(content: string, calls: ToolCall[], stream = false): HttpAnswer {
	const toolCalls = calls.map(({ name, args }, index) => ({
		index,
		id: `call_${randomUUID().slice(0, 18)}`,
		type: 'function',
		function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
	}));
	const head = { id: `chatcmpl-${randomUUID()}`, created: 0, model: MODEL };
	const ending = { index: 0, finish_reason: calls.length ? 'tool_calls' : 'stop' };
	if (!stream) {
		const message = { role: 'assistant', content, ...(calls.length && { tool_calls: toolCalls }) };
		const choices = [{ ...ending, message }];
		return { body: { ...head, object: 'chat.completion', choices, usage: USAGE } };
	}
	const deltas = [
		...content.split(/(?<= )/).map((word) => ({ role: 'assistant', content: word })),
		...toolCalls.map((call) => ({ tool_calls: [call] })),
	];
	const events = [...deltas.map((delta) => ({ index: 0, delta })), { ...ending, delta: {} }].map(
		(choice) => JSON.stringify({ ...head, object: 'chat.completion.chunk', choices: [choice] }),
	);
	return {
		headers: { 'content-type': 'text/event-stream' },
		body: [...events, '[DONE]'].map((event) => `data: ${event}\n\n`).join(''),
	};
}
