// A tool call's way from the model to the tool: limits, policy, a person, and the log of each step.
import { messageOf, StoreError } from '../../core/errors';
import { SAY, type Sentences } from '../../core/languages';
import { masked } from '../../core/privacy/mask';
import type { Effect } from '../../core/types/turn';
import type { Request, Verdict } from '../../core/types/verdict';
import type { Fields } from '../../core/values/json';
import { newId } from '../../core/values/new-id';
import type { Store } from '../../store/store';
import { describeArguments } from '../cases/brief';
import { findCase } from '../cases/find';
import { judgeSettled } from '../cases/outcome';
import { logVerdicts } from '../verdicts/log';
import { argumentProblem, inTypesOf } from './arguments';
import { countCall, type Counting } from './call-limits';
import { effectIn } from './call-turns';
import { type Caller, commonCaller } from './callers';
import {
	denial,
	judgeApproved,
	judgeCall,
	type Judging,
	type ToolRuling,
	UNCONFIRMED,
} from './judge';
import { type CallEntry, logCall, logResult } from './log';
import type { ToolResult } from './results';

export interface GateSettings extends Judging, Counting {
	node: string;
	warn: (message: string) => void;
}

/** A call on its way. It survives JSON, as an execution may be stored between its steps. */
export interface Call {
	id: string;
	tool: string;
	effect?: Effect;
	args: Fields;
	request: Request;
	/** The facts, whose masked values are kept out of the log. */
	context: Fields;
	callKey?: string;
	/** For the model, beside the result. */
	note?: string;
}

/** What the model gets in place of a result. */
export interface Refusal {
	done: false;
	status: 'denied' | 'pending' | 'rejected' | 'replied' | 'unresolved';
	signal: string;
	message: string;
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
}

type Refuse = { next: 'refuse'; refusal: Refusal };
type LastStep = Refuse | { next: 'run'; call: Call };
export type Step = LastStep | { next: 'ask'; call: Call; review: Review };

const REPEATS = ['repeated_call', 'duplicate'];

export class ToolGate {
	private readonly caller: Caller;

	constructor(private readonly settings: GateSettings) {
		this.caller = commonCaller(settings.callers);
	}

	/** `misfit` says why the tool's own schema refuses the arguments. */
	async admit(tool: string, args: Fields, misfit?: string): Promise<Step> {
		const { settings, caller, say } = this;
		const problem = argumentProblem(args);
		const call = {
			id: newId(),
			tool,
			effect: effectIn(settings.policy, tool),
			args: problem === 'tooLarge' ? {} : args,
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
		return await this.refuse(
			call,
			'denied',
			'no_reviewer',
			`${UNCONFIRMED.includes(verdict.signal) ? this.say.unconfirmed : verdict.reason} ${this.say.noReviewer}`,
		);
	}

	async afterReview(call: Call, { caseId, told }: ReviewReport): Promise<LastStep> {
		const { settings, say } = this;
		const found = caseId && (await this.tolerantly((db) => findCase(db, caseId)));
		if (!found || (found.status === 'open' && !told)) {
			return await this.refuse(call, 'unresolved', 'not_asked', say.reviewerFailed);
		}
		if (found.status === 'open') {
			await this.log({ ...call, status: 'pending', caseId });
			const refusal = { done: false, status: 'pending', signal: 'pending' } as const;
			return { next: 'refuse', refusal: { ...refusal, message: say.pending } };
		}
		const { args, edited, reply, choice } = found.decision ?? {};
		if (choice === 'approved' && args) {
			const step = await this.follow(call, async () => ({
				...(await judgeApproved(settings, this.caller, call.tool, args)),
				edited,
			}));
			if (step.next !== 'ask') return step;
		}
		const { signal, reason } = judgeSettled(found);
		const status = choice === 'rejected' || choice === 'replied' ? choice : 'unresolved';
		return await this.refuse(call, status, signal, reply ? `${reason} "${reply}"` : reason);
	}

	async finish(call: Call, result: ToolResult): Promise<void> {
		await this.tolerantly((db) => logResult(db, call, result, this.settings.clock()));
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
			await this.log({ ...call, args: ruling.args, status: 'pending' });
			return { next: 'ask', call, review: { request, earlier, verdict } };
		}
		if (ruling.edited) call.note = this.say.edited(describeArguments(this.hide(call.args)));
		await this.log({ ...call, status: 'started' });
		return { next: 'run', call };
	}

	private async refuse(
		call: Call,
		status: Refusal['status'],
		signal: string,
		reason: string,
	): Promise<Refuse> {
		// The first such call is in the log. Told that it was not made, a person would make it again.
		const isRepeat = REPEATS.includes(signal);
		if (!isRepeat) await this.log({ ...call, status: 'denied', result: reason });
		const message = `${this.hide(reason, call.args)} ${isRepeat ? this.say.notDoneAgain : this.say.notDone}`;
		return { next: 'refuse', refusal: { done: false, status, signal, message } };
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
			this.settings.warn(SAY[this.caller.request.language].verdicts.notLogged(messageOf(error)));
			return undefined;
		}
	}

	private get say(): Sentences['toolCalls'] {
		return SAY[this.caller.request.language].toolCalls;
	}
}
