import { AGE } from './age';
import { EQUALITY } from './equality';
import { LENGTH } from './length';
import { ORDER } from './order';
import { PATTERN } from './pattern';
import { PRESENCE } from './presence';
import { TEXT } from './text';

export const OPERATORS = {
	...EQUALITY,
	...ORDER,
	...TEXT,
	...PATTERN,
	...PRESENCE,
	...LENGTH,
	...AGE,
};

export type OperatorName = keyof typeof OPERATORS;

export const OPERATOR_NAMES = Object.keys(OPERATORS) as [OperatorName, ...OperatorName[]];
