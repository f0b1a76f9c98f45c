// Reads the policy's form for item after item. Import it on first use: it brings zod along.
import { explainedIn } from '../../../lib/checks/policy/policy-error';
import { factNamesOf, type PolicyParameters } from '../../../lib/checks/policy/typed/form-values';
import type { PolicyGuard } from '../../../lib/checks/policy/typed/from-form';
import { SettingsError } from '../../../lib/core/errors';
import { readLanguage } from '../../../lib/core/language';
import { SAY } from '../../../lib/core/languages';
import { withValueAt } from '../../../lib/core/values/field-path';
import type { Fields } from '../../../lib/core/values/json';
import { readText } from '../../../lib/core/values/read-text';
import type { GuardSettings } from '../../../lib/records/actions/guard';
import { instanceStore } from '../../../lib/store/instance';
import { runStateReader } from '../engine/cut-off';
import { parameterReader, rawParameter } from '../engine/parameters';
import { type LoadedPolicy, type PolicyContext, policySource } from './policy-source';

/** What the form says about one item, all of it evaluated before the model has had a say. */
export interface CallSettings {
	facts: Fields;
	customerId?: string;
	idempotencyKey?: string;
}

export class PolicyReader {
	readonly parameters: PolicyParameters;
	/** For ActionJudge. */
	readonly settings: GuardSettings;
	readonly policyOf: (itemIndex: number) => LoadedPolicy | Promise<LoadedPolicy>;
	private readonly factNames: string[];
	private readonly hasKey: boolean;
	private readonly readers = new Map<string, (itemIndex: number) => unknown>();

	constructor(
		private readonly context: PolicyContext,
		guard: PolicyGuard,
	) {
		this.parameters = context.getNode().parameters;
		this.factNames = factNamesOf(this.parameters);
		const badName = this.factNames.find(
			(name, index) => !/^[^.[\]$]+$/.test(name) || this.factNames.indexOf(name) < index,
		);
		const language = readLanguage(rawParameter(context, 'options.language')) ?? 'en';
		if (badName !== undefined)
			throw new SettingsError(SAY[language].policyMistakes.badFactName(badName));
		const key = rawParameter(context, 'options.idempotencyKey');
		this.hasKey = Boolean(key);
		this.policyOf = explainedIn(language, () => policySource(context, this.parameters, guard));
		const { id: nodeId, name: nodeName } = context.getNode();
		const workflowId = rawParameter(context, 'options.scope')
			? undefined
			: context.getWorkflow().id;
		this.settings = {
			place: workflowId ? { workflowId, nodeId, nodeName } : undefined,
			store: instanceStore,
			executionId: context.getExecutionId(),
			stateOfRun: runStateReader(context),
			observe: rawParameter(context, 'options.observe') === true,
			timeZone: context.getTimezone(),
			// Tool Guard's key is evaluated before the model has written any argument.
			keyExpression: guard === 'actionGuard' && typeof key === 'string' ? key : undefined,
		};
	}

	callSettingsOf(itemIndex: number, { expressionFacts }: LoadedPolicy): CallSettings {
		let facts: Fields = Object.fromEntries(
			this.factNames.map((name, index) => [
				name,
				this.read(`facts.fact[${index}].value`, itemIndex),
			]),
		);
		for (const { parameter, path } of expressionFacts)
			facts = withValueAt(facts, path, this.read(parameter, itemIndex)) as Fields;
		return {
			facts,
			customerId: readText(this.read('options.customerId', itemIndex)),
			idempotencyKey: this.hasKey
				? (readText(this.read('options.idempotencyKey', itemIndex)) ?? '')
				: undefined,
		};
	}

	/** An expression that fails, as on a node that did not run, gives a missing value, and that asks. */
	private read(parameter: string, itemIndex: number): unknown {
		let reader = this.readers.get(parameter);
		if (!reader) this.readers.set(parameter, (reader = parameterReader(this.context, parameter)));
		try {
			return reader(itemIndex);
		} catch {
			return undefined;
		}
	}
}
