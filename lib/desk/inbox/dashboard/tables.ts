import { type Content, html, type Html } from '../../../core/text/html';

export function table(heads: string[], rows: Content, kind = ''): Html {
	return html`<table class="${kind}">
		<thead>
			<tr>
				${heads.map((head) => html`<th scope="col">${head}</th>`)}
			</tr>
		</thead>
		<tbody>
			${rows}
		</tbody>
	</table>`;
}

/** A card of names and their values. */
export function listCard(title: string, rows: [string, string][], note?: string | false): Html {
	const lines = rows.map(
		([name, value]) =>
			html`<tr>
				<th scope="row">${name}</th>
				<td>${value}</td>
			</tr>`,
	);
	return html`<section class="card">
		<h2>${title}</h2>
		${
			lines.length > 0 &&
			html`<table>
				${lines}
			</table>`
		}
		${note && html`<p class="quiet">${note}</p>`}
	</section>`;
}
