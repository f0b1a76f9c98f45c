// A tool call's way from the model to the tool: limits, policy, a person, and the log of each step.
import { messageOf, StoreError } from '../../core/errors';
import { SAY, type Sentences } from '../../core/languages';
import { masked } from '../../core/privacy/mask';
import type { Request, Verdict } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import { newId } from '../../core/values/new-id';
import type { Store } from '../../store/store';
import { describeArguments } from '../cases/account/brief';
import { findCase } from '../cases/find';
import { judgeSettled } from '../cases/handoff/outcome';
import { logVerdicts } from '../verdicts/log';
import { argumentProblem, inTypesOf } from './arguments';
import { type Call, endCall, startCall } from './call';
import { countCall, type Counting, sameCallKeyOf } from './call-limits';
import { effectIn } from './call-turns';
import { type Caller, commonCaller } from './callers';
import { denial, judgeApproved, judgeCall, type Judging, type ToolRuling } from './judge';
import { type CallEntry, logCall } from './log';
import { type Refusal, refusalOf, type RefusalSignal, REPEATS } from './refusal';
import type { ToolResult } from './results';

export interface GateSettings extends Judging, Counting {
	node: string;
	warn: (message: string) => void;
	/** Tells the workflow's author what the model is not told. */
	explain?: (reason: string) => void;
}

export interface Review {
	request: Request;
	earlier: Verdict[];
	verdict: Verdict;
}

/** What the reviewer reports. It may name a case, but only the store says how that was decided. */
export interface ReviewReport {
	caseId?: string;
	/** Whether a person knows of the case. */
	told: boolean;
	/** Out of hours, when to expect a person. */
	whenBack?: string;
}

/** `reason` is for a person. */
type Refuse = { next: 'refuse'; refusal: Refusal; reason?: string };
export type LastStep = Refuse | { next: 'run'; call: Call };
export type Step = LastStep | { next: 'ask'; call: Call; review: Review };

export class ToolGate {
	private readonly caller: Caller;

	constructor(private readonly settings: GateSettings) {
		this.caller = commonCaller(settings.callers);
	}

	/** `misfit` says why the tool's own schema refuses the arguments. */
	async admit(tool: string, args: Fields, misfit?: string): Promise<Step> {
		const { settings, caller, say } = this;
		const problem = argumentProblem(args);
		const kept = problem === 'tooLarge' ? {} : args;
		const call = {
			id: newId(),
			tool,
			effect: effectIn(settings.policy, tool),
			args: kept,
			sameAs: sameCallKeyOf(settings, caller.request, tool, kept),
			request: caller.request,
			context: caller.facts,
		};
		return await this.follow(call, async () => {
			const counted = { ...call, items: settings.callers.length };
			const excess = await countCall(settings, counted, settings.clock());
			if (excess) return denial(excess.signal, excess.reason, tool, call.args);
			const unfit = problem ? say[problem] : misfit && say.badArguments(misfit);
			if (unfit) return denial('bad_arguments', unfit, tool, call.args);
			return await judgeCall(settings, caller, tool, args);
		});
	}

	async withoutReviewer(call: Call, { verdict }: Review): Promise<Refuse> {
		const { noReviewer } = this.say;
		const reason = `${verdict.reason} ${noReviewer}`;
		return await this.refuse(call, 'denied', 'no_reviewer', reason, call.doubt ?? noReviewer);
	}

	async afterReview(call: Call, { caseId, told, whenBack }: ReviewReport): Promise<LastStep> {
		const { settings, say } = this;
		const found = caseId && (await this.tolerantly((db) => findCase(db, caseId)));
		if (!found || (found.status === 'open' && !told)) {
			return await this.refuse(call, 'unresolved', 'not_asked', say.reviewerFailed);
		}
		if (found.status === 'open') {
			await this.log({ ...call, status: 'pending', caseId });
			return {
				next: 'refuse',
				refusal: {
					...refusalOf('pending', 'pending', '', call.request.language),
					...(whenBack && { tellCustomer: whenBack }),
				},
			};
		}
		const { args, edited, choice } = found.decision ?? {};
		if (choice === 'approved' && args) {
			const step = await this.follow(call, async () => ({
				...(await judgeApproved(settings, this.caller, call.tool, args)),
				edited,
			}));
			if (step.next !== 'ask') return step;
		}
		const { signal, reason } = judgeSettled(found);
		const status = choice === 'rejected' || choice === 'replied' ? choice : 'unresolved';
		return await this.refuse(call, status, signal, reason);
	}

	async finish(call: Call, result: ToolResult): Promise<void> {
		await endCall(this.settings, call, result).catch((error: unknown) => this.warnOf(error));
	}

	private async follow(sent: Call, judge: () => Promise<ToolRuling>): Promise<Step> {
		const { request, earlier, facts } = this.caller;
		const { node, executionId, clock } = this.settings;
		const ruling = await judge().catch((error: unknown) => {
			const reason = SAY[request.language].verdicts.guardFailed(messageOf(error));
			const signal = error instanceof StoreError ? 'store_down' : 'guard_error';
			return denial(signal, reason, sent.tool, sent.args);
		});
		const { outcome, signal, reason, details, callKey } = ruling;
		const stopped = outcome !== 'allow';
		const verdict: Verdict = {
			id: newId(),
			guard: 'toolGuard',
			node,
			outcome,
			signal,
			reason,
			details,
			stopped,
		};
		const context = [sent.args, facts];
		await this.tolerantly((db) =>
			logVerdicts(db, [{ verdict, request, at: clock(), executionId, context }]),
		);
		if (outcome === 'deny') return await this.refuse(sent, 'denied', signal, reason);

		const call: Call = { ...sent, callKey, args: inTypesOf(sent.args, ruling.args) };
		if (outcome === 'ask') {
			const fields = ruling.inventedIds?.map(({ field }) => field).join(', ');
			if (fields) call.doubt = this.say.askForId(fields);
			await this.log({ ...call, args: ruling.args, status: 'pending' });
			return { next: 'ask', call, review: { request, earlier, verdict } };
		}
		if (ruling.edited) call.note = this.say.edited(describeArguments(this.hide(call.args)));
		call.spent = ruling.spent;
		startCall(this.settings.counts, call);
		await this.log({ ...call, status: 'started' });
		return { next: 'run', call };
	}

	private async refuse(
		call: Call,
		status: Refusal['status'],
		signal: RefusalSignal,
		reason: string,
		told = reason,
	): Promise<Refuse> {
		// The first such call is in the log. Told that it was not made, a person would make it again.
		if (!REPEATS.includes(signal)) await this.log({ ...call, status: 'denied', result: reason });
		const hidden = this.hide(reason, call.args);
		this.settings.explain?.(hidden);
		const refusal = refusalOf(status, signal, this.hide(told, call.args), call.request.language);
		return { next: 'refuse', refusal, reason: hidden };
	}

	private hide<Value>(value: Value, args?: Fields): Value {
		return masked(value, this.caller.request.maskedFields, [args, this.caller.facts]);
	}

	private async log(entry: CallEntry): Promise<void> {
		await this.tolerantly((db) => logCall(db, entry, this.settings.clock()));
	}

	/** For work whose failure permits nothing. */
	private async tolerantly<Result>(
		work: (db: Store) => Promise<Result>,
	): Promise<Result | undefined> {
		try {
			return await work(await this.settings.store());
		} catch (error) {
			this.warnOf(error);
			return undefined;
		}
	}

	private warnOf(error: unknown): void {
		this.settings.warn(SAY[this.caller.request.language].verdicts.notLogged(messageOf(error)));
	}

	private get say(): Sentences['toolCalls'] {
		return SAY[this.caller.request.language].toolCalls;
	}
}
