#pragma once

#include "Delegates/Delegate.h"
#include "Internationalization/Text.h"
#include "Misc/Result.h"

class FPolyglotTextData;

/** Metadata only: translations are not divided by target. */
enum class ELocalizationLoadFlags : uint8
{
	None = 0,
	Native = 1 << 0,
	Editor = 1 << 1,
	Game = 1 << 2,
	Engine = 1 << 3,
	Additional = 1 << 4
};
ENUM_CLASS_FLAGS(ELocalizationLoadFlags)

/**
 * Holds the translations of every culture. Those in <path>/<any target>/<culture>/<any name>.po are read when their
 * language becomes current, and the project's Content/Localization is always such a path. Change it on the game thread.
 */
class CORE_API FTextLocalizationManager
{
public:
	using FTextRevisionChangedEvent = FSimpleMulticastDelegate;

	static FTextLocalizationManager& Get();

	/** Adds a gettext PO file. An error names the file and line, and adds nothing. These win over the paths' files. */
	FStatus LoadTranslations(FStringView Culture, FStringView Path);
	FStatus LoadTranslationsFromString(
		FStringView Culture, FStringView PortableObject, FStringView SourceName = "<text>");

	/** It applies to a text with the original's namespace, key and source. */
	FStatus AddTranslation(FStringView Culture, const FText& Original, FStringView Translation);
	void RegisterPolyglotTextData(const FPolyglotTextData& Data);
	void RegisterPolyglotTextData(TConstArrayView<FPolyglotTextData> Data);

	/** Forgets all that was added, and the added paths. */
	void ResetTranslations();

	void AddLocalizationPath(FStringView Directory);

	/** Reads the current language's files again. A file with an error is logged and left out. */
	void RefreshResources();

	/** The cultures that have translations, in order of name. There is only one kind of text, whatever the flags. */
	[[nodiscard]] TArray<FString> GetLocalizedCultureNames(ELocalizationLoadFlags = ELocalizationLoadFlags::Game) const;

	/** Changes whenever a text might display something else. */
	[[nodiscard]] uint16 GetTextRevision() const;

	/** Fires after the culture or the translations have changed. */
	FTextRevisionChangedEvent OnTextRevisionChangedEvent;

private:
	FTextLocalizationManager() = default;
};
