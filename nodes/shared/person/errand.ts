// How a guard hands its items to the Human Handoff on its Person input.
import { type IExecuteFunctions, NodeConnectionTypes } from 'n8n-workflow';
import type { Request, Verdict } from '../../../lib/core/types/verdict';
import { newId } from '../../../lib/core/values/new-id';
import type { HandoffJudgement } from '../../../lib/records/cases/handoff/outcome';
import { suppliedBy } from '../engine/sub-node';
import { personOf } from './connected';
import type { Awaited } from './wait';

export interface Ask extends Pick<Awaited, 'index' | 'item' | 'wentOn'> {
	request: Request;
	/** With the guard's own verdict last. */
	earlier: Verdict[];
}

export interface Errand {
	guard: IExecuteFunctions;
	asks: Ask[];
	/** One for each of `asks`, from Human Handoff. */
	answers?: HandoffJudgement[];
}

interface Tool {
	func(input: object): Promise<unknown>;
}

/** The items stay in this process: n8n would copy them into the execution's log. */
const errands = new Map<unknown, Errand>();

export function errandOf(handoff: IExecuteFunctions): Errand | undefined {
	return errands.get(handoff.getInputData()[0]?.json.errand);
}

/** Opens and sends a case for each. The run then waits for them, once it has nothing else to do. */
export async function askPerson(
	guard: IExecuteFunctions,
	asks: Ask[],
): Promise<HandoffJudgement[]> {
	const name = personOf(guard)?.name ?? '';
	const tool = (await suppliedBy(guard, name, NodeConnectionTypes.AiTool, 0)) as Tool;
	const id = newId();
	const errand: Errand = { guard, asks };
	errands.set(id, errand);
	try {
		await tool.func({ errand: id, items: asks.length });
	} finally {
		errands.delete(id);
	}
	return errand.answers ?? [];
}
