import { fold } from '../../core/text/fold';
import { TableError } from './table-error';

export interface Tab {
	title: string;
	hidden: boolean;
}

/** The tab with this title, in any letter case, or without a title the first that people see. */
export function pickTab<One extends Tab>(tabs: readonly One[], title = ''): One {
	const tab = title
		? (tabs.find((one) => one.title === title) ??
			tabs.find((one) => fold(one.title) === fold(title)))
		: tabs.find((one) => !one.hidden);
	if (tab) return tab;
	const titles = tabs.map((one) => one.title);
	throw new TableError((say) => (title ? say.noTab(title, titles) : say.empty()));
}
