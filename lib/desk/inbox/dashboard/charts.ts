// Charts are laid out in percentages, with no viewBox, so they fit any width and their text keeps its size.
import { type Content, html, type Html } from '../../../core/text/html';

const HEIGHT = 170;
const PLOT = { top: 10, bottom: 145 };
const SPARK_HEIGHT = 28;
/** More dots than this would hide the line. */
const MOST_DOTS = 31;

export interface Point {
	label: string;
	/** Null where nothing was counted. */
	value: number | null;
	/** The value in words, with what it rests on. */
	text: string;
}

export interface Chart {
	title: string;
	shape: 'line' | 'bars';
	points: Point[];
	format: (value: number) => string;
	/** The least that the axis reaches. */
	leastTop: number;
	/** A range, or with equal ends a line, to read the values against. */
	guide?: { low: number; high: number; label: string };
	tableLabel: string;
}

const across = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A round top whose half is round too. */
function roundUp(value: number): number {
	const unit = 10 ** Math.floor(Math.log10(value));
	return unit * ([1, 2, 4, 6, 8].find((digit) => digit * unit >= value) ?? 10);
}

function bar(n: number, of: number, top: number, bottom: number): Html {
	return html`<rect
		class="mark"
		x="${across((n + 0.15) / of)}"
		width="${across(0.7 / of)}"
		y="${top}"
		height="${(bottom - top).toFixed(1)}"
	/>`;
}

function marks({ points, shape }: Chart, yOf: (value: number) => number): Content {
	const xOf = (n: number): string => across((n + 0.5) / points.length);
	return points.map(({ label, value, text }, n) => {
		if (value === null) return undefined;
		const next = points[n + 1]?.value ?? null;
		const alone = next === null && (points[n - 1]?.value ?? null) === null;
		const y = yOf(value);
		const drawn =
			shape === 'bars'
				? bar(n, points.length, y, PLOT.bottom)
				: [
						next !== null &&
							html`<line
								class="trend"
								x1="${xOf(n)}"
								y1="${y}"
								x2="${xOf(n + 1)}"
								y2="${yOf(next)}"
							/>`,
						(alone || points.length <= MOST_DOTS) &&
							html`<circle class="mark" cx="${xOf(n)}" cy="${y}" r="2.5" />`,
					];
		return html`<g><title>${label}: ${text}</title>${drawn}</g>`;
	});
}

/** The same values follow in a table, for those who cannot see or hover. */
export function chart(spec: Chart): Html {
	const { title, points, guide, format } = spec;
	const top = roundUp(
		Math.max(spec.leastTop, guide?.high ?? 0, ...points.map(({ value }) => value ?? 0)),
	);
	const yOf = (value: number): number =>
		Math.round(10 * (PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top))) / 10;
	const grid = [0, top / 2, top].map(
		(value) =>
			html`<line class="grid" x1="0" x2="100%" y1="${yOf(value)}" y2="${yOf(value)}" /><text
					x="-6"
					y="${yOf(value) + 4}"
					text-anchor="end"
					>${format(value)}</text
				>`,
	);
	const isBand = guide && guide.low < guide.high;
	const guideMark =
		guide &&
		(isBand
			? html`<rect
					class="band"
					width="100%"
					y="${yOf(guide.high)}"
					height="${(yOf(guide.low) - yOf(guide.high)).toFixed(1)}"
				/>`
			: html`<line
					class="limit"
					x1="0"
					x2="100%"
					y1="${yOf(guide.high)}"
					y2="${yOf(guide.high)}"
				/>`);
	const rows = points.map(
		({ label, text }) =>
			html`<tr>
				<th scope="row">${label}</th>
				<td>${text}</td>
			</tr>`,
	);
	return html`<section class="card">
		<h2>${title}</h2>
		${guide && html`<p class="quiet"><span class="key ${isBand ? 'band' : 'limit'}"></span>${guide.label}</p>`}
		<div class="plot">
			<svg width="100%" height="${HEIGHT}" role="img" aria-label="${title}">
				${[guideMark, grid, marks(spec, yOf)]}
				<text y="${HEIGHT - 6}">${points[0]?.label}</text>
				<text x="100%" y="${HEIGHT - 6}" text-anchor="end">${points.at(-1)?.label}</text>
			</svg>
		</div>
		<details>
			<summary>${spec.tableLabel}</summary>
			<table>
				${rows}
			</table>
		</details>
	</section>`;
}

/** A small chart beside its own figures. Rows that share a `top` can be compared. */
export function sparkline(values: number[], top: number): Html {
	const bars = values.map((value, n) => {
		const height = Math.max(1, Math.round((SPARK_HEIGHT * value) / top));
		return value > 0 && bar(n, values.length, SPARK_HEIGHT - height, SPARK_HEIGHT);
	});
	return html`<svg class="spark" width="100%" height="${SPARK_HEIGHT}" aria-hidden="true">
		${bars}
	</svg>`;
}
