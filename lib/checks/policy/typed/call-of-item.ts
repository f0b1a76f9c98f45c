import { type FieldPath, readPath } from '../../../core/values/field-path';
import { type Fields, isFields } from '../../../core/values/json';

/** All of the top-level field that holds the arguments is the model's, and none of it is a fact. */
function factsBeside(fields: Fields, [written = '']: FieldPath): Fields {
	const { [written]: modelsOwn, ...others } = fields;
	if (!isFields(others.facts)) return others;
	const { facts, ...rest } = others;
	return { ...rest, ...facts };
}

/** What Action Guard makes of an item. `listed` are the facts of its form. */
export function callOfItem(
	{ holdpoint, ...fields }: Fields,
	argsPath: FieldPath,
	listed: Fields,
): { args: Fields | undefined; facts: Fields } {
	const args = readPath(fields, argsPath);
	return {
		args: isFields(args) ? args : undefined,
		facts: argsPath.length > 0 ? { ...factsBeside(fields, argsPath), ...listed } : listed,
	};
}
