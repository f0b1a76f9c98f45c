import type * as en from '../en';

export const verdicts: typeof en.verdicts = {
	customerMessage:
		'Não consigo resolver isso por aqui, então vou passar para alguém da nossa equipe.',
	guardFailed: (cause) => `Não foi possível fazer a verificação: ${cause}`,
	notLogged: (cause) => `Este veredito vale, mas não foi registrado. ${cause}`,
};
