// What the model before this node was given, which is a source for what it answers.
import type { IExecuteFunctions, NodeTypeAndVersion } from 'n8n-workflow';
import { EXPRESSION } from '../../lib/core/text/expression';
import { parsePath, readPath } from '../../lib/core/values/field-path';
import type { Fields } from '../../lib/core/values/json';
import { textOf } from '../../lib/core/values/leaves';
import type { Ancestry, Step } from '../shared/engine/ancestry';
import { nearbyAgent } from '../shared/engine/nearby-agent';

const MODEL_NODE = /^@n8n\/n8n-nodes-langchain\.(?!.*Trigger$|vectorStore|memory|guardrails)/;
/** `$json.order.total` or `$('Get Order').item.json.total`, within an expression. */
const REFERENCE =
	/(?:\$json|\$\((['"])(.{1,200}?)\1\)\.(?:item|first\(\)|last\(\))\.json)((?:\??\.[\p{L}_][\p{L}\d_]*(?![\p{L}\d_(])|\[\d+\]|\[['"][^'"]+['"]\])*)/gu;
/** A shorter message, such as "yes", is part of any text. */
const SHORTEST_QUOTE = 8;

export interface ModelInput {
	/** `said` are the customer's messages. Without a customer, leave it out. */
	sourcesOf(index: number, said?: readonly string[]): unknown[];
	/** Whether the agent's form reads `holdpoint`, and so hears why it is asked again. */
	readsPrompt: boolean;
}

function withoutStamp({ holdpoint, ...fields }: Fields): Fields {
	return fields;
}

export function modelInputOf(context: IExecuteFunctions, ancestry: Ancestry): ModelInput {
	const agent = nearbyAgent(context, 'before');
	const models = context
		.getParentNodes(context.getNode().name, { includeNodeParameters: true })
		.filter(({ type, disabled }) => MODEL_NODE.test(type) && !disabled);
	const modelAt = (step?: Step): NodeTypeAndVersion | undefined =>
		models.find(({ name }) => name === step?.node);

	function sourcesOf(index: number, said?: readonly string[]): unknown[] {
		const line = models.length > 0 ? ancestry.lineOf(index) : [];
		const model = line.map(modelAt).find(Boolean);
		if (!model) return [agent?.systemMessage];
		// Before its first run, as a retry brings its own answer back to it.
		const before = line.slice(line.findLastIndex(({ node }) => node === model.name) + 1);
		const fieldsOf = (step?: Step): Fields | undefined =>
			step && !modelAt(step) ? withoutStamp(step.item.json) : undefined;
		const referredTo = (form: string): unknown[] =>
			[...form.matchAll(REFERENCE)].map(([, , name, path = '']) => {
				const fields = fieldsOf(name ? before.find(({ node }) => node === name) : before[0]);
				const steps = path ? parsePath(path.replaceAll('?.', '.').replace(/^\./, '')) : [];
				const value = readPath(fields, steps);
				// A number needs its field's name, to be read as a price.
				return typeof value === 'number' ? { [steps.join(' ')]: value } : value;
			});

		const { options, text, messages } = model.parameters ?? {};
		const form = textOf(readPath(options, ['systemMessage']) ?? messages ?? '');
		const instructions =
			agent?.name === model.name ? agent.systemMessage : form.replace(EXPRESSION, '');
		if (!said) {
			const prompt = textOf(text ?? '');
			const document = [fieldsOf(before[0]), prompt.replace(EXPRESSION, ''), ...referredTo(prompt)];
			return [instructions, ...referredTo(form), ...document];
		}
		const quotes = said.map((one) => JSON.stringify(one).slice(1, -1));
		const isTheirs = (value: unknown): boolean => {
			const written = JSON.stringify(value) ?? '';
			return quotes.some((one) => written.includes(one.length < SHORTEST_QUOTE ? `"${one}"` : one));
		};
		return [instructions, ...referredTo(form).filter((value) => !isTheirs(value))];
	}
	return { sourcesOf, readsPrompt: JSON.stringify(agent?.parameters ?? {}).includes('holdpoint') };
}
