import type * as en from '../en';

export const verdicts: typeof en.verdicts = {
	customerMessage:
		'No puedo resolver esto por mi cuenta, así que lo paso a alguien de nuestro equipo.',
	guardFailed: (cause) => `No se pudo hacer la comprobación: ${cause}`,
	notLogged: (cause) => `Este veredicto vale, pero no quedó registrado. ${cause}`,
};
