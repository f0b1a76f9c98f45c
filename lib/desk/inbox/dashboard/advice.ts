import { SAY } from '../../../core/languages';
import { html, type Html } from '../../../core/text/html';
import { inWords } from '../../../core/text/in-words';
import type { DialAdvice } from '../../metrics/dials';
import { explainAdvice } from '../../metrics/explain-advice';
import { plain, signed } from '../../metrics/format';
import type { Scene } from './scene';
import { table } from './tables';

function dial(advice: DialAdvice, { say, language, nameOf }: Scene): Html {
	const { conclusion, basis } = explainAdvice(advice, language);
	const rows = advice.alternatives.map(({ setting, stops, casesPerDay, wrong }) => {
		const isPresent = setting === advice.setting;
		return html`<tr class="${isPresent && 'present'}">
			<th scope="row">${plain(setting, language)} ${isPresent && `(${say.present})`}</th>
			<td>${signed(stops, language)}</td>
			<td>${signed(casesPerDay, language)}</td>
			<td>${wrong.of > 0 ? `${wrong.count} / ${wrong.of}` : '–'}</td>
		</tr>`;
	});
	const place = [
		nameOf('scope', advice.scope),
		advice.segment,
		say.verdicts(plain(advice.verdicts, language)),
	];
	return html`<div class="dial">
		<h3>
			${advice.kind === 'amount' ? inWords(advice.subject) : advice.subject} ·
			${SAY[language].metrics.dials[advice.kind]}: ${plain(advice.setting, language)}
		</h3>
		<p class="quiet">${place.filter(Boolean).join(' · ')}</p>
		<p class="${['tighten', 'loosen', 'morePeople'].includes(advice.action) && 'note'}">
			${conclusion}
		</p>
		<p class="quiet">${basis}</p>
		<details>
			<summary>${say.whatIf}</summary>
			${table(say.columns, rows)}
		</details>
	</div>`;
}

export function adviceCard(scene: Scene): Html {
	const { say, advice } = scene;
	return html`<section class="card">
		<h2>${say.advice}</h2>
		<p class="quiet">${advice.length > 0 ? say.adviceNote : say.noAdvice}</p>
		${advice.map((one) => dial(one, scene))}
	</section>`;
}
