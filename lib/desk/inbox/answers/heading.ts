import { SAY } from '../../../core/languages';
import { type Content, html } from '../../../core/text/html';
import { tabs } from '../frame/controls';
import { linkTo, type Visit } from '../frame/view';

const TABS = {
	gaps: { view: 'gaps' },
	active: { view: 'answers' },
	retired: { view: 'answers', show: 'retired' },
};

export function answersHeading(current: keyof typeof TABS, { language }: Visit): Content {
	const say = SAY[language].learning;
	const names = ['gaps', 'active', 'retired'] as const;
	return [
		html`<h1>${say.title}</h1>`,
		tabs(SAY[language].inbox.show, names, current, (name) => ({
			text: say.tabs[name],
			href: linkTo(TABS[name]),
		})),
		html`<p class="quiet">${say.notes[current]}</p>`,
	];
}
