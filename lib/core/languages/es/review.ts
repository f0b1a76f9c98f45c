import type * as en from '../en';

export const review: typeof en.review = {
	samples: 'Muestra',
	samplesNote: 'Sorteada de lo que las guardas dejaron pasar. ¿Fue correcto seguir adelante?',
	noSamples: 'No hay nada por revisar.',
	samplingOff: 'No se está tomando ninguna muestra. Defina su tamaño con el nodo Review Log.',
	wasRight: 'Fue correcto',
	wasWrong: 'Algo salió mal',
	checked: 'Registrado como correcto.',
	checkedBefore: 'Alguien ya revisó este.',
	errors: 'Errores',
	errorsNote:
		'Lo que salió mal sin ninguna señal. Cada uno sigue abierto hasta que una regla o señal lo detecte.',
	tabs: { open: 'Abiertos', linked: 'Vinculados', report: 'Reportar uno' },
	noErrors: 'No hay errores aquí.',
	whatWentWrong: 'Qué salió mal',
	report: 'Reportar el error',
	reported: 'El error quedó registrado.',
	reportedBy: (name, when) => `Reportado por ${name}, ${when}`,
	ruleOrSignal: 'La regla o señal que ahora lo detecta',
	link: 'Vincular y cerrar',
	linked: (rule, name) => `Vinculado a “${rule}” por ${name}.`,
	find: 'ID de la conversación, la solicitud o el veredicto',
	latest: 'Las últimas respuestas y acciones que siguieron adelante:',
	noVerdicts: 'No se encontró ninguna respuesta ni acción.',
	evidence: 'Fragmentos',
	execution: 'Ejecución',
};
