#pragma once

#include "Internationalization/Internationalization.h"
#include "Internationalization/StringTableRegistry.h"
#include "Internationalization/TextLocalizationManager.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"

/** Something that was displayed, and what it should have been. No-break spaces count as plain ones. */
struct FShown
{
	FShown(const FString& InActual, const char* InExpected)
		: Actual(*InActual.Replace("\u00A0", " ").Replace("\u202F", " "))
		, Expected(InExpected)
	{
	}

	FShown(const FText& Text, const char* InExpected)
		: FShown(Text.ToString(), InExpected)
	{
	}

	FShown(const FStatus& Status, const char* InExpected)
		: FShown(Status.GetError(), InExpected)
	{
	}

	std::string Actual;
	std::string Expected;
};

inline void CheckShown(std::initializer_list<FShown> Cases)
{
	for (const FShown& Case : Cases)
	{
		CHECK(Case.Actual == Case.Expected);
	}
}

/** An empty project. Afterwards the culture is English again, with no translations and no table named Menu. */
struct FTextFixture
{
	FTextFixture() { FPaths::SetProjectDir(Directory.Root); }

	~FTextFixture()
	{
		FPaths::SetProjectDir("");
		Cultures.SetCurrentCulture("en");
		Translations.ResetTranslations();
		FStringTableRegistry::Get().UnregisterStringTable("Menu");
	}

	FScratchDirectory Directory;
	FLogCapture Log;
	FInternationalization& Cultures = FInternationalization::Get();
	FTextLocalizationManager& Translations = FTextLocalizationManager::Get();
};
