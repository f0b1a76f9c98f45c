import type { IExecuteFunctions, INode, NodeTypeAndVersion } from 'n8n-workflow';
import { type Language, readLanguage } from '../../lib/core/language';
import { SAY } from '../../lib/core/languages';
import {
	GUARD_NAMES,
	type GuardName,
	type Request,
	type Stamp,
	type Verdict,
	verdictOf,
} from '../../lib/core/types/verdict';
import { isFields } from '../../lib/core/values/json';
import { newId } from '../../lib/core/values/new-id';
import { readNames } from '../../lib/core/values/read-names';
import { readText } from '../../lib/core/values/read-text';
import { findStamp } from '../../lib/records/verdicts/log';
import { instanceStore } from '../../lib/store/instance';
import { runThatGave } from './agent-engine';
import { agentMemory, type KeptTrail, runKey } from './agent-memory';
import { Ancestry } from './ancestry';
import { parameterReader, rawParameter } from './parameters';

const CHAT_TRIGGER = '@n8n/n8n-nodes-langchain.chatTrigger';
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

function asStamp(value: unknown): Stamp | undefined {
	const whole = isFields(value) && isFields(value.request) && Array.isArray(value.earlier);
	return whole ? (value as unknown as Stamp) : undefined;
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
	if (setting === 'language') request.language = readLanguage(text) ?? request.language;
	else request[setting] = text;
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
	private readonly chatTriggers: NodeTypeAndVersion[];
	private readonly parentExecutionId?: string;
	private readonly workflowId: string;
	private readonly defaultLanguage = readLanguage(process.env.HOLDPOINT_LANGUAGE) ?? 'en';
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
		this.comesFromGuard = !!previous && !previous.disabled && !!this.guardNameOf(previous);
		const searched = (test: (other: NodeTypeAndVersion) => boolean): NodeTypeAndVersion[] =>
			this.comesFromGuard ? [] : this.ancestry.thatRan(test);
		this.guards = searched((other) => !!this.guardNameOf(other));
		const { agents } = agentMemory(context);
		this.agents = searched((other) => agents.includes(other.name));
		this.chatTriggers = searched((other) => other.type === CHAT_TRIGGER);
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
		const stamp = this.lastStamp(itemIndex) ?? (await this.stampFromParentExecution(itemIndex));
		const kept = this.keptByAgent(itemIndex, stamp?.id ?? '');
		const known = kept ?? stamp;
		const request = known ? { ...known.request } : this.newRequest(itemIndex);
		const earlier = (kept?.earlier ?? (stamp ? [...stamp.earlier, verdictOf(stamp)] : [])).slice(
			-MAX_EARLIER_VERDICTS,
		);
		earlier.push(...this.skippedGuards(itemIndex, earlier, request.language));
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
		return failure;
	}

	private guardNameOf(node: NodeTypeAndVersion): GuardName | undefined {
		return GUARD_NAMES.find((name) => node.type === this.typePrefix + name);
	}

	private lastStamp(itemIndex: number): Stamp | undefined {
		if (this.comesFromGuard) return asStamp(this.context.getInputData()[itemIndex]?.json.holdpoint);
		let last: Stamp | undefined;
		for (const guard of this.guards) {
			const stamp = guard.disabled
				? undefined
				: asStamp(this.ancestry.itemFrom(guard, itemIndex)?.json.holdpoint);
			if (stamp && (!last || stamp.id > last.id)) last = stamp;
		}
		return last;
	}

	/** The newest trail that an agent's sub-node kept for this item, if it is newer than `after`. */
	private keptByAgent(itemIndex: number, after: string): KeptTrail | undefined {
		let last: KeptTrail | undefined;
		for (const agent of this.agents) {
			const output = this.ancestry.itemFrom(agent, itemIndex);
			const [paired, ...others] = [output?.pairedItem ?? []].flat();
			if (!output || paired === undefined || others.length > 0) continue;
			const key = runKey(agent.name, runThatGave(this.context, agent.name, output));
			const kept = agentMemory(this.context).trails[key]?.[
				typeof paired === 'number' ? paired : paired.item
			];
			if (kept && kept.id > (last?.id ?? after)) last = kept;
		}
		return last;
	}

	/** Pairing ends at a sub-workflow's edge. There, the store vouches for the item's claim. */
	private async stampFromParentExecution(itemIndex: number): Promise<Stamp | undefined> {
		const claimed = asStamp(this.context.getInputData()[itemIndex]?.json.holdpoint);
		if (!this.parentExecutionId || typeof claimed?.id !== 'string') return undefined;
		const stamp = await instanceStore()
			.then((db) => findStamp(db, claimed.id, this.parentExecutionId ?? ''))
			.catch(() => undefined);
		// Believing this part of the claim can only hide more.
		const { maskedFields } = claimed.request;
		if (stamp && Array.isArray(maskedFields)) stamp.request.maskedFields = maskedFields.map(String);
		return stamp;
	}

	private newRequest(itemIndex: number): Request {
		const request: Request = {
			id: newId(),
			scope: this.workflowId,
			language: this.defaultLanguage,
		};
		for (const trigger of this.chatTriggers) {
			const chat = this.ancestry.itemFrom(trigger, itemIndex)?.json;
			request.conversationId ??= readText(chat?.sessionId);
			request.question ??= readText(chat?.chatInput);
		}
		return request;
	}

	/** A disabled guard passes its input to its stop output, and says nothing. This speaks for it. */
	private skippedGuards(itemIndex: number, earlier: Verdict[], language: Language): Verdict[] {
		return this.guards.flatMap((node): Verdict[] => {
			const guard = node.disabled ? this.guardNameOf(node) : undefined;
			if (!guard || earlier.some((verdict) => verdict.node === node.name)) return [];
			if (!this.ancestry.itemFrom(node, itemIndex)) return [];
			const reason = SAY[language].verdicts.guardDisabled(node.name);
			return [
				{
					id: newId(),
					guard,
					node: node.name,
					outcome: 'unchecked',
					signal: 'guard_disabled',
					reason,
					details: {},
					stopped: true,
				},
			];
		});
	}
}
