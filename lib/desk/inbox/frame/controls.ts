// What several pages narrow their lists with.
import type { Language } from '../../../core/language';
import { SAY } from '../../../core/languages';
import { html, type Html } from '../../../core/text/html';
import { isTestScope } from '../../../core/types/test-scope';
import { signalInWords } from '../../../records/cases/account/wording';
import type { Facet } from '../../../records/cases/finding/list';
import { FACETS } from '../../metrics/totals';

export function tabs<Name>(
	label: string,
	names: readonly Name[],
	current: Name,
	tabOf: (name: Name) => { text: string; href: string },
): Html {
	const links = names.map((name) => {
		const { text, href } = tabOf(name);
		return html`<a href="${href}" aria-current="${String(name === current)}">${text}</a>`;
	});
	return html`<nav class="tabs" aria-label="${label}">${links}</nav>`;
}

interface Filters {
	title: string;
	language: Language;
	chosen: Partial<Record<Facet, string>>;
	offered: (facet: Facet) => string[];
	nameOf: (facet: Facet, value: string) => string;
}

/** A list for each facet, folded away until one is in use. It goes inside a GET form. */
export function facetFilters({ title, language, chosen, offered, nameOf }: Filters): Html {
	const say = SAY[language].inbox;
	const selects = FACETS.map((facet) => {
		const options = [...new Set([...offered(facet), chosen[facet]])].map(
			(value) =>
				value &&
				html`<option value="${value}" ${value === chosen[facet] && 'selected'}>
					${nameOf(facet, value)}
				</option>`,
		);
		return html`<label
			>${say[facet]}<select name="${facet}">
				<option value="">${say.any}</option>
				${options}
			</select></label
		>`;
	});
	return html`<details ${FACETS.some((facet) => chosen[facet]) && 'open'}>
		<summary>${title}</summary>
		<div class="fields">${selects}<button>${say.apply}</button></div>
	</details>`;
}

export function chosenFacets(query: URLSearchParams): Filters['chosen'] {
	return Object.fromEntries(FACETS.map((facet) => [facet, query.get(facet) || undefined]));
}

/** What to call each value of a facet. */
export function facetNames(
	scopeName: (scope: string) => string,
	language: Language,
): Filters['nameOf'] {
	return (facet, value) => {
		if (facet === 'signal') return signalInWords(value, language);
		if (facet === 'segment') return value || SAY[language].dashboard.noSegment;
		return isTestScope(value)
			? `[${SAY[language].casePage.test}] ${scopeName(value)}`
			: scopeName(value);
	};
}
