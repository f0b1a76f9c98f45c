import { SettingsError } from '../../core/errors';

/** Keys from the policy's top, such as ['rules', 2, 'when', 0]. */
export type Place = readonly (string | number)[];

/** Keeps the place apart from the problem, so that a form or a sheet can name it in its own terms. */
export class PolicyError extends SettingsError {
	constructor(
		readonly place: Place,
		readonly problem: string,
	) {
		const steps = place.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
		super(
			`The policy is broken${place.length ? ` at ${steps.join('').slice(1)}` : ''}: ${problem}`,
		);
	}
}

/** Gives a mistake that `work` finds its place in the policy. */
export function at<Result>(place: Place, work: () => Result): Result {
	try {
		return work();
	} catch (error) {
		if (error instanceof PolicyError)
			throw new PolicyError([...place, ...error.place], error.problem);
		throw error instanceof SettingsError ? new PolicyError(place, error.message) : error;
	}
}
