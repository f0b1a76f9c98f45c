import { SettingsError } from '../../core/errors';
import { MASK } from '../../core/privacy/mask';
import type { Matter } from '../../core/types/case';
import { canonicalJson, type Fields } from '../../core/values/json';
import { maskedArguments } from '../../records/cases/account/masking';

/**
 * A case's arguments with a workflow's changes to the top-level ones. A workflow sees them masked,
 * so one that comes back as it was shown keeps its real value, and no mask is ever approved.
 */
export function editedArguments(matter: Matter, edits: Fields): Fields {
	const proposed = matter.proposal?.args ?? {};
	const shown = maskedArguments(matter);
	const changes = Object.entries(edits).filter(([name, value]) => {
		if (!Object.hasOwn(proposed, name))
			throw new SettingsError(`The case has no argument "${name}".`);
		const given = canonicalJson(value);
		if (given === canonicalJson(shown[name])) return false;
		if (!given.includes(MASK)) return true;
		throw new SettingsError(
			`The new "${name}" has a masked part. Give it in full, or leave it out.`,
		);
	});
	return { ...proposed, ...Object.fromEntries(changes) };
}
