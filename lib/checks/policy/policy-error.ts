import { SettingsError } from '../../core/errors';
import type { Language } from '../../core/language';
import { SAY, type Sentences } from '../../core/languages';

/** Keys from the policy's top, such as ['rules', 2, 'when', 0]. */
export type Place = readonly (string | number)[];

export type Explanation = (say: Sentences['policyMistakes'], language: Language) => string;

/** Something wrong in a written policy. `message` is English; `in` translates it. */
export class Mistake extends SettingsError {
	constructor(readonly explain: Explanation) {
		super(explain(SAY.en.policyMistakes, 'en'));
	}

	in(language: Language): string {
		return this.explain(SAY[language].policyMistakes, language);
	}
}

/** Keeps the place apart from the mistake, so that a form or a sheet can name it in its own terms. */
export class PolicyError extends Mistake {
	readonly problem: string;

	constructor(
		readonly place: Place,
		readonly mistake: Mistake,
	) {
		const steps = place.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
		super((say, language) => say.broken(steps.join('').slice(1), mistake.in(language)));
		this.problem = mistake.message;
	}
}

/** Gives a mistake that `work` finds its place in the policy. */
export function at<Result>(place: Place, work: () => Result): Result {
	try {
		return work();
	} catch (error) {
		if (error instanceof PolicyError)
			throw new PolicyError([...place, ...error.place], error.mistake);
		throw error instanceof Mistake ? new PolicyError(place, error) : error;
	}
}

/** A mistake that `work` finds gets its message in this language. */
export function explainedIn<Result>(language: Language, work: () => Result): Result {
	try {
		return work();
	} catch (error) {
		if (error instanceof Mistake) error.message = error.in(language);
		throw error;
	}
}
