// Who is asking, in which conversation and in which language. Every node takes that from here.
import type { IExecuteFunctions, INode, NodeTypeAndVersion } from 'n8n-workflow';
import { installedLanguage, readLanguage } from '../../../lib/core/language';
import { withValuesFrom } from '../../../lib/core/privacy/mask';
import { isTestScope, testScopeOf } from '../../../lib/core/types/test-scope';
import {
	GUARD_NAMES,
	type Request,
	type Stamp,
	stampOn,
	type Verdict,
	verdictOf,
} from '../../../lib/core/types/verdict';
import { newId } from '../../../lib/core/values/new-id';
import { readNames } from '../../../lib/core/values/read-names';
import { readText } from '../../../lib/core/values/read-text';
import { findStamp } from '../../../lib/records/verdicts/log';
import { instanceStore } from '../../../lib/store/instance';
import { agentMemory, type KeptTrail, runKey } from '../engine/agent-memory';
import { Ancestry } from '../engine/ancestry';
import { parameterReader, rawParameter } from '../engine/parameters';
import { isTestRun } from '../engine/test-run';
import { chatFieldsOf } from './chat-fields';

const MAX_EARLIER_VERDICTS = 50;
const REQUEST_SETTINGS = [
	'conversationId',
	'messageId',
	'question',
	'scope',
	'segment',
	'language',
	'maskedFields',
] as const;
type RequestSetting = (typeof REQUEST_SETTINGS)[number];

/** An item's request and the verdicts that it has had, oldest first. */
export interface Trail {
	request: Request;
	earlier: Verdict[];
	/** The sentence for the customer that the last guard gave. */
	customerMessage?: string;
}

/** An empty value changes nothing, and masked fields only ever grow. */
function apply(request: Request, setting: RequestSetting, value: unknown): void {
	if (setting === 'maskedFields') {
		const names = new Set([...(request.maskedFields ?? []), ...readNames(value)]);
		if (names.size > 0) request.maskedFields = [...names];
		return;
	}
	const text = readText(value);
	if (text === undefined) return;
	if (setting === 'language') {
		const language = readLanguage(text);
		if (language) request.language = request.customerLanguage = language;
	} else {
		request[setting] = text;
	}
}

/**
 * Finds each input item's trail. An AI Agent drops its input's fields and anyone can send a field
 * called `holdpoint`, so only what an enabled guard put out in this execution is believed.
 */
export class TrailFinder {
	readonly ancestry: Ancestry;
	private readonly typePrefix: string;
	private readonly comesFromGuard: boolean;
	private readonly guards: NodeTypeAndVersion[];
	private readonly agents: NodeTypeAndVersion[];
	private readonly isTest: boolean;
	private readonly parentExecutionId?: string;
	private readonly workflowId: string;
	private readonly language = installedLanguage() ?? 'en';
	/** One list for all new requests, since n8n saves each object that it has not seen. */
	private readonly noVerdicts: Verdict[] = [];
	private readonly settings = new Map<RequestSetting, (itemIndex: number) => unknown>();

	/** `position` is the node in the main flow that has the items: for a sub-node, its agent. */
	constructor(
		private readonly context: IExecuteFunctions,
		node: INode,
		position: INode = node,
	) {
		this.ancestry = new Ancestry(context, { ...position, disabled: false });
		this.typePrefix = node.type.slice(0, node.type.lastIndexOf('.') + 1);
		const { previous } = this.ancestry;
		this.comesFromGuard = !!previous && this.isGuard(previous);
		const searched = (test: (other: NodeTypeAndVersion) => boolean): NodeTypeAndVersion[] =>
			this.comesFromGuard ? [] : this.ancestry.thatRan(test);
		this.guards = searched((other) => this.isGuard(other));
		const { agents } = agentMemory(context);
		this.agents = searched((other) => agents.includes(other.name));
		this.isTest = isTestRun(context);
		this.parentExecutionId = context.getExecutionContext()?.parentExecutionId;
		this.workflowId = context.getWorkflow().id ?? 'unsaved';
		for (const name of REQUEST_SETTINGS) {
			const path = [name, `options.${name}`].find(
				(one) => rawParameter(context, one) !== undefined,
			);
			if (path) this.settings.set(name, parameterReader(context, path));
		}
	}

	/** The trail as it came. It never throws, so that even an item that fails has a request. */
	async inherited(itemIndex: number): Promise<Trail> {
		let stamp = this.lastStamp(itemIndex);
		if (!stamp && this.parentExecutionId) stamp = await this.stampFromParentExecution(itemIndex);
		const kept = this.keptByAgent(itemIndex, stamp?.id ?? '');
		const known = kept ?? stamp;
		const request = known ? { ...known.request } : this.newRequest(itemIndex);
		// Pinned data may hold a real request.
		if (this.isTest && !isTestScope(request.scope)) request.id = newId();
		this.complete(request, itemIndex);
		const all = kept?.earlier ?? (stamp && [...stamp.earlier, verdictOf(stamp)]);
		const earlier = all?.slice(-MAX_EARLIER_VERDICTS) ?? this.noVerdicts;
		return { request, earlier, customerMessage: stamp?.customerMessage };
	}

	/** Applies what this node's own form says about the request. An expression in it may throw. */
	override(request: Request, itemIndex: number): void {
		const error = this.overrideWhatWorks(request, itemIndex);
		if (error) throw error;
	}

	/** The same, but it skips a setting whose expression fails, and gives the first such error. */
	overrideWhatWorks(request: Request, itemIndex: number): Error | undefined {
		let failure: Error | undefined;
		for (const [name, read] of this.settings) {
			try {
				apply(request, name, read(itemIndex));
			} catch (error) {
				failure ??= error as Error;
			}
		}
		if (this.settings.size > 0) this.complete(request, itemIndex);
		return failure;
	}

	/** What holds whatever the options say: a test run's own scope, and the values to mask. */
	private complete(request: Request, itemIndex: number): void {
		if (this.isTest) request.scope = testScopeOf(request.scope);
		const onItsWay = this.ancestry.lineOf(itemIndex).map(({ item }) => item.json);
		const masks = withValuesFrom(request.maskedFields, onItsWay);
		if (masks) request.maskedFields = masks;
	}

	/** A disabled guard is like a deleted one. */
	private isGuard({ type, disabled }: NodeTypeAndVersion): boolean {
		return !disabled && GUARD_NAMES.some((name) => type === this.typePrefix + name);
	}

	private lastStamp(itemIndex: number): Stamp | undefined {
		if (this.comesFromGuard) return stampOn(this.context.getInputData()[itemIndex]?.json);
		let last: Stamp | undefined;
		for (const guard of this.guards) {
			const stamp = stampOn(this.ancestry.itemFrom(guard, itemIndex)?.json);
			if (stamp && (!last || stamp.id > last.id)) last = stamp;
		}
		return last;
	}

	/** The newest trail that an agent's sub-node kept for this item, if it is newer than `after`. */
	private keptByAgent(itemIndex: number, after: string): KeptTrail | undefined {
		let last: KeptTrail | undefined;
		for (const agent of this.agents) {
			const step = this.ancestry.stepAt(agent, itemIndex);
			const [paired, ...others] = [step?.item.pairedItem ?? []].flat();
			if (!step || paired === undefined || others.length > 0) continue;
			const key = runKey(agent.name, step.run);
			const kept = agentMemory(this.context).trails[key]?.[
				typeof paired === 'number' ? paired : paired.item
			];
			if (kept && kept.id > (last?.id ?? after)) last = kept;
		}
		return last;
	}

	/** Pairing ends at a sub-workflow's edge. There, the store vouches for the item's claim. */
	private async stampFromParentExecution(itemIndex: number): Promise<Stamp | undefined> {
		const claimed = stampOn(this.context.getInputData()[itemIndex]?.json);
		if (typeof claimed?.id !== 'string') return undefined;
		const stamp = await instanceStore()
			.then((db) => findStamp(db, claimed.id, this.parentExecutionId ?? ''))
			.catch(() => undefined);
		if (!stamp) return undefined;
		// The log lacks these two. Believing them can only hide more, or change a sentence's language.
		const { maskedFields, customerLanguage } = claimed.request;
		if (Array.isArray(maskedFields)) stamp.request.maskedFields = maskedFields.map(String);
		stamp.request.customerLanguage = readLanguage(customerLanguage);
		return stamp;
	}

	private newRequest(itemIndex: number): Request {
		const item = this.context.getInputData()[itemIndex];
		const request: Request = {
			id: newId(),
			scope: this.workflowId,
			language: this.language,
		};
		return Object.assign(request, chatFieldsOf(this.ancestry, itemIndex, item?.json));
	}
}
