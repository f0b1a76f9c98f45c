import type * as en from '../en';

export const about: typeof en.about = {
	name: 'Português',
	locale: 'pt-BR',
};
