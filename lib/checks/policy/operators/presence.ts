import { isPlaceholder, isPresent, UNREADABLE } from './as-sent';
import { negated, type Operator } from './operator';

const present: Operator = {
	prepare: () => (actual) =>
		actual === UNREADABLE ? undefined : isPresent(actual) && !isPlaceholder(actual),
};

export const PRESENCE = { present, missing: negated(present) };
