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
	notLoaded: "The saved game cannot be loaded",
	unusable: "Missing or damaged:",
	expired: "You were away for a while. The story goes on from where you left it.",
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
	notLoaded: "Не удаётся загрузить игру",
	unusable: "Файл не найден или повреждён:",
	expired: "Вас долго не было. История продолжается с того же места.",
};

/** The player's own words. For other languages they are in English. */
export function wordsFor(language = ""): Words {
	return /^ru\b/i.test(language) ? russian : english;
}
