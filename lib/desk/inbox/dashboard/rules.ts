import { type Content, html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import { formatMoney, formatTime } from '../../../core/values/written';
import { percent, plain } from '../../metrics/format';
import { MAX_LISTED_RULES } from '../../metrics/limits';
import type { GuardFigures } from '../../metrics/rules';
import type { Scene } from './scene';
import { table } from './tables';

export function quietGuards({ quiet, say, language, timeZone, nameOf }: Scene): Content {
	return quiet.map(
		({ scope, node, lastAt }) =>
			html`<p class="note bad">
				${say.quiet(node, nameOf('scope', scope), formatTime(lastAt, language, timeZone))}
			</p>`,
	);
}

function precisionCell({ precision }: Pick<GuardFigures, 'precision'>, { language }: Scene): Html {
	const { rate, count, of } = precision;
	return html`<td>${percent(rate, language)}${of > 0 && html`<small>${count}/${of}</small>`}</td>`;
}

function card(title: string, heads: string[], rows: Html[]): Content {
	return (
		rows.length > 0 &&
		html`<section class="card">
			<h2>${title}</h2>
			${table(heads, rows, 'rules')}
		</section>`
	);
}

export function rulesAndGuards(scene: Scene): Content {
	const { say, language, nameOf } = scene;
	const rules = scene.rules.slice(0, MAX_LISTED_RULES).map((one) => {
		const cause = nameOf('signal', one.signal);
		const amounts = Object.entries(one.amounts).map(
			([currency, sum]) => html`<div>${formatMoney(sum, language, currency || undefined)}</div>`,
		);
		const where = [one.rule && cause, one.node, nameOf('scope', one.scope)]
			.filter(Boolean)
			.join(' · ');
		return html`<tr>
			<th scope="row">
				${one.rule.includes(' ') ? one.rule : inWords(one.rule) || cause}<small>${where}</small>
			</th>
			<td>${plain(one.stops, language)}</td>
			<td>${amounts.length > 0 ? amounts : '–'}</td>
			${precisionCell(one, scene)}
		</tr>`;
	});
	const guards = scene.guards.slice(0, MAX_LISTED_RULES).map(
		(one) =>
			html`<tr>
				<th scope="row">${one.node}<small>${nameOf('scope', one.scope)}</small></th>
				<td>${plain(one.verdicts, language)}</td>
				<td>${plain(one.stops, language)}</td>
				${precisionCell(one, scene)}
			</tr>`,
	);
	return [
		card(say.byRule, [say.rule, say.stops, say.amount, say.needed], rules),
		card(say.byGuard, [say.guard, say.judged, say.stops, say.needed], guards),
	];
}
