// A link's list and its cases share one address, so buttons lead between them, and a button sends the
// form away. What was typed on each waits in a hidden field until the reviewer comes back to it.
import type { Sitting } from '../sitting';

export const LIST = 'list';
const TYPED = /^(case|to|text|needed|keep|arg\d+|question|answer|unused)$/;

function typedFields(form: URLSearchParams): URLSearchParams {
	return new URLSearchParams([...form].filter(([name]) => TYPED.test(name)));
}

/** The sitting as it was on another page: the list, or a case by its ID. */
export function turnedTo(page: string, sitting: Sitting, isSpent = false): Sitting {
	const { form = new URLSearchParams() } = sitting;
	const setAside = new URLSearchParams(form.get('setAside') ?? '');
	const left = form.has('list') ? LIST : (form.get('case') ?? form.get('about'));
	if (left && !isSpent) setAside.set(left, typedFields(form).toString());

	const own = typedFields(new URLSearchParams(setAside.get(page) ?? ''));
	own.set('name', form.get('name') ?? '');
	own.set('do', 'refresh');
	setAside.delete(page);
	own.set('setAside', setAside.toString());
	return { ...sitting, form: own };
}
