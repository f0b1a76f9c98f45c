import type { IExecuteFunctions } from 'n8n-workflow';
import { matchChoice } from '../../lib/checks/choices/match';
import { SettingsError } from '../../lib/core/errors';
import { SAY } from '../../lib/core/languages';
import { readText } from '../../lib/core/values/read-text';
import { TableError } from '../../lib/sources/tables/table-error';
import { holdsExpression, parameterReader, rawParameter } from '../shared/engine/parameters';
import type { Judge } from '../shared/guard';
import { numberOption, prepareOperation } from './operations';
import { listLoader } from './read-list';

export async function prepareJudge(
	context: IExecuteFunctions,
): Promise<Judge<'enforcedSelection'>> {
	const operation = await prepareOperation(context);
	const loadList = listLoader(context);
	const [min, max] = [numberOption(context, 'min'), numberOption(context, 'max')];
	const fallbackOf = parameterReader(context, 'options.fallback');
	// A fault in a sheet is news for a person. One in what was typed here is a mistake in the settings.
	const isTyped = (name: string): boolean =>
		rawParameter(context, 'source') === 'typed' &&
		!holdsExpression([rawParameter(context, 'list'), rawParameter(context, name)]);
	const [listIsTyped, fallbackIsTyped] = [isTyped('list'), isTyped('options.fallback')];

	return async (subject) => {
		const { index, request } = subject;
		const { language, segment } = request;
		const say = SAY[language].choices;
		const loaded = await loadList(index).catch((error: unknown) => {
			if (!(error instanceof TableError)) throw error;
			if (listIsTyped) throw new SettingsError(`Fix the list under Choices. ${error.message}`);
			return error;
		});
		if (loaded instanceof TableError) {
			const reason = say.noList(loaded.in(language));
			return { outcome: 'invalid', signal: 'no_list', reason, details: {}, warning: reason };
		}

		const { choices, version, guessedColumn } = loaded.value;
		const options = { min: min(index), max: max(index), segment, language };
		const fallback = readText(fallbackOf(index));
		const isBadFallback =
			!!fallback && matchChoice(fallback, choices, options).outcome === 'invalid';
		if (isBadFallback && fallbackIsTyped && !choices.some(({ segments }) => segments)) {
			throw new SettingsError(
				`${SAY.en.choices.badFallback(fallback)} Change Fallback or Choices.`,
			);
		}
		const ruling = await operation(subject, choices, { ...options, fallback });
		const warnings = [
			loaded.warning?.(language),
			guessedColumn && say.guessedColumn(guessedColumn),
			isBadFallback && say.badFallback(fallback),
		];
		// Copied, so that a later node that edits its item cannot edit the cached list.
		const details = { ...structuredClone(ruling.details), listVersion: version };
		return { ...ruling, details, warning: warnings.filter(Boolean).join(' ') || undefined };
	};
}
