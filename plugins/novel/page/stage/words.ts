const english = {
	start: "Start",
	resume: "Continue",
	next: "Next",
	save: "Save",
	load: "Load",
	mute: "Mute",
	language: "Language",
	close: "Close",
	slot: "Slot",
	empty: "Empty",
	replace: "Press again to replace it",
	end: "The End",
	again: "Start again",
	retry: "Try again",
	trouble: "The story cannot go on",
	unusable: "Missing or damaged:",
};

export type Words = typeof english;

const russian: Words = {
	start: "Начать",
	resume: "Продолжить",
	next: "Дальше",
	save: "Сохранить",
	load: "Загрузить",
	mute: "Без звука",
	language: "Язык",
	close: "Закрыть",
	slot: "Ячейка",
	empty: "Пусто",
	replace: "Нажмите ещё раз, чтобы заменить",
	end: "Конец",
	again: "Начать заново",
	retry: "Повторить",
	trouble: "Не удаётся продолжить",
	unusable: "Файл не найден или повреждён:",
};

/** The player's own words. For other languages they are in English. */
export function wordsFor(language = ""): Words {
	return /^ru\b/i.test(language) ? russian : english;
}
