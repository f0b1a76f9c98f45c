// What a workflow's guards would have done with its past executions. Nothing is run or written.
import { LRUCache } from 'lru-cache';
import { asksForHuman } from '../../checks/human-requests/asks-for-human';
import { readOwnPhrases } from '../../checks/human-requests/own-phrases';
import type { Policy } from '../../checks/policy/policy';
import { SAY } from '../../core/languages';
import { typedText } from '../../core/text/expression';
import type { Turn } from '../../core/types/turn';
import { readPath } from '../../core/values/field-path';
import { textOf } from '../../core/values/leaves';
import { readNames } from '../../core/values/read-names';
import type { Workflow, WorkflowNode } from '../workflows/workflow';
import { CallJudge } from './judge-call';
import { judgeReply, TRIED_CHECKS } from './judge-reply';
import type { CallMoment, Moment, ReplyMoment, Run } from './moments';
import { checksOf, type Plan, planOf } from './plan';
import { type BacktestResult, count, noteChange, noTotals, type PastVerdict } from './result';

const TURNS_KEPT = 60;
const CHARACTERS_KEPT = 30_000_000;

export interface BacktestOptions {
	timeZone: string;
	/** Takes the place of the workflow's own policies. */
	policy?: Policy;
	/** A second policy, to judge the same calls with. */
	compare?: Policy;
}

const optionOf = (node: WorkflowNode | undefined, name: string): unknown =>
	readPath(node?.parameters, ['options', name]);

export class Backtest {
	readonly plan: Plan;
	readonly result: BacktestResult;
	private readonly judges = [new CallJudge(), new CallJudge()] as const;
	private readonly maskedFields: string[];
	private readonly conversations = new LRUCache<string, Turn[]>({
		maxSize: CHARACTERS_KEPT,
		sizeCalculation: (turns) => JSON.stringify(turns).length,
	});

	constructor(
		private readonly workflow: Workflow,
		private readonly options: BacktestOptions,
	) {
		this.plan = planOf(workflow, options.policy);
		this.maskedFields = workflow.nodes.flatMap((node) => readNames(optionOf(node, 'maskedFields')));
		this.result = {
			...noTotals(),
			workflow: workflow.name,
			isDraft: this.plan.isDraft,
			timeZone: options.timeZone,
			runs: 0,
			from: 0,
			to: 0,
			notJudged: [],
			live: { compared: 0, same: 0 },
			compared: options.compare && { ...noTotals(), changed: 0, changes: [] },
		};
	}

	/** Give the runs oldest first: budgets, keys and conversations build up as they did. */
	async add(run: Run): Promise<void> {
		const { result } = this;
		if (result.runs++ === 0) result.from = run.at;
		result.to = run.at;
		if (!run.moments)
			return this.skip(
				'n8n gave the execution without its data. Ask for it with includeData=true.',
			);
		for (const { name } of this.plan.untried)
			this.skip(`"${name}" needs a search, a list or a count that a recording does not hold.`);

		const said = new Map<string, Turn[]>();
		for (const moment of run.moments) {
			const verdict = await this.judge(moment, run);
			if (typeof verdict === 'string') this.skip(verdict);
			else if (verdict) this.count(verdict, moment, run);
			const turns = turnsOf(moment);
			if (moment.conversationId && turns.length > 0) said.set(moment.conversationId, turns);
		}
		for (const [id, turns] of said) {
			this.conversations.set(
				id,
				[...(this.conversations.get(id) ?? []), ...turns].slice(-TURNS_KEPT),
			);
		}
	}

	private async judge(moment: Moment, run: Run): Promise<PastVerdict | string | undefined> {
		if (moment.kind === 'call') return this.judgeCall(moment, run);
		const node = this.workflow.nodes.find(({ name }) => name === moment.node);
		if (!node) return undefined;
		if (moment.kind === 'reply') return await this.judgeReply(node, moment, run);
		if (moment.message === undefined) return undefined;
		const stopped = asksForHuman(moment.message, {
			phrases: readOwnPhrases(optionOf(node, 'phrases')),
		});
		const reason = SAY.en.conversations.asked;
		const outcome = stopped ? 'needsHuman' : 'agent';
		return {
			about: 'message',
			node: node.name,
			outcome,
			stopped,
			rule: 'asks for a person',
			reason,
			shown: moment.message,
		};
	}

	private async judgeReply(
		node: WorkflowNode,
		moment: ReplyMoment,
		run: Run,
	): Promise<PastVerdict | string | undefined> {
		const untried = checksOf(node).filter((name) => !TRIED_CHECKS.includes(name));
		if (untried.length > 0)
			this.skip(`"${node.name}" has checks that are not tried: ${untried.join(', ')}.`);
		if (moment.gap) return moment.gap;
		const history = [...this.historyOf(moment), ...moment.calls];
		return await judgeReply(node, moment, { ...this.sceneAt(run), history });
	}

	private judgeCall(moment: CallMoment, run: Run): PastVerdict | string | undefined {
		const { node, policy, of } = this.plan.checkpoints[moment.checkpoint] ?? {};
		if (!node) return undefined;
		if (!policy) return `"${node.name}" reads its policy when it runs. Give it with --policy.`;
		const checksIds =
			of === 'tools' && moment.message !== undefined && optionOf(node, 'inventedIds') !== 'allow';
		const sources = [
			moment.conversationId,
			moment.call.facts,
			...this.plan.agents.map((agent) => typedText(optionOf(agent, 'systemMessage'))),
		];
		const reads = moment.runs.filter(({ effect }) => effect === 'read');
		const given = checksIds
			? { history: [...this.historyOf(moment), ...reads], sources }
			: undefined;
		const scene = { ...this.sceneAt(run), node: node.name, given };
		const verdict = this.judges[0].judge(policy, moment, scene);

		const { compared } = this.result;
		const other = this.options.compare && this.judges[1].judge(this.options.compare, moment, scene);
		if (compared && typeof other === 'string') this.skip(`Under the second policy: ${other}`);
		if (compared && typeof other === 'object') {
			count(compared, other, run, this.result.from);
			if (typeof verdict === 'object') noteChange(compared, [verdict, other], run);
		}
		return verdict;
	}

	private sceneAt({ at }: Run): { now: number; timeZone: string; maskedFields: string[] } {
		return { now: at, timeZone: this.options.timeZone, maskedFields: this.maskedFields };
	}

	private historyOf({ conversationId, message }: Moment): Turn[] {
		const earlier = (conversationId && this.conversations.get(conversationId)) || [];
		return message === undefined ? earlier : [...earlier, { role: 'customer', text: message }];
	}

	private count(verdict: PastVerdict, moment: Moment, run: Run): void {
		const { live } = moment;
		if (moment.kind !== 'reply' || !moment.isRetry)
			count(this.result, verdict, run, this.result.from);
		if (live === undefined) return;
		this.result.live.compared++;
		if (verdict.outcome === (live === 'retry' ? 'fail' : live)) this.result.live.same++;
	}

	private skip(why: string): void {
		const known = this.result.notJudged.find((one) => one.why === why);
		if (known) known.count++;
		else this.result.notJudged.push({ why, count: 1 });
	}
}

/** What a moment shows of its conversation. Of one run's moments, the last shows the most. */
function turnsOf(moment: Moment): Turn[] {
	if (moment.message === undefined) return [];
	const customer: Turn = { role: 'customer', text: moment.message };
	if (moment.kind === 'message') return [customer];
	if (moment.kind === 'call') return [customer, ...moment.runs];
	return [customer, ...moment.calls, { role: 'agent', text: textOf(moment.reply ?? '') }];
}
