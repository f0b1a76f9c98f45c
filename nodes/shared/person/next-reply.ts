import type { IExecuteFunctions } from 'n8n-workflow';
import type { Request } from '../../../lib/core/types/verdict';
import { openedWith, takeUnsaid } from '../../../lib/records/cases/ending/messages';
import { instanceStore } from '../../../lib/store/instance';
import { hooksOf } from '../engine/hooks';
import { isOurs } from '../engine/paths';
import { streamWhole } from '../engine/streaming';

const READS_AN_ANSWER = /\.(agent|chainLlm|if|switch)$/;

/** By the execution's hooks: the request that each agent is answering. */
const answering = new WeakMap<object, Map<string, Request>>();

/**
 * Opens an agent's answer with what a case left unsaid, where no guard comes after the agent to do it.
 * `request` is read when the agent has answered.
 */
export function openAgentReply(context: IExecuteFunctions, agent: string, request: Request): void {
	const hooks = hooksOf(context);
	const isLast = !context
		.getChildNodes(agent)
		.some((node) => !node.disabled && (isOurs(node) || READS_AN_ANSWER.test(node.type)));
	if (!hooks || !isLast) return;
	const known = answering.get(hooks);
	if (known) return void known.set(agent, request);

	const requests = new Map([[agent, request]]);
	answering.set(hooks, requests);
	hooks.addHandler('nodeExecuteAfter', async (node, { data }) => {
		const asked = requests.get(node);
		const [item, ...others] = data?.main?.[0] ?? [];
		if (!asked || others.length > 0 || typeof item?.json.output !== 'string') return;
		requests.delete(node);
		const unsaid = await instanceStore()
			.then(async (db) => (await takeUnsaid(db, [asked])).get(asked.id))
			.catch(() => undefined);
		if (unsaid === undefined) return;
		item.json.output = openedWith(unsaid, item.json.output);
		if (context.isStreaming()) await streamWhole(context, 0, unsaid);
	});
}
