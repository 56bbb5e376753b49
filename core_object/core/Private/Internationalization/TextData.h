#pragma once

#include "Internationalization/Culture.h"

#include <atomic>

namespace ZConstruct::Detail
{
enum class ETextRecipe : uint8
{
	Number,
	Percent,
	Currency,
	CurrencyBase,
	Date,
	Time,
	DateTime,
	CustomDateTime,
	Upper,
	Lower,
	OrderedFormat,
	NamedFormat
};

/** How a generated text was made, so that it can be made again in another culture. */
struct FTextRecipe
{
	/** In English and with no translation if bAsSource. */
	[[nodiscard]] FString Build(bool bAsSource) const;

	ETextRecipe Kind = ETextRecipe::Number;

	/** A number, a time in Unix seconds, a text to convert, or a pattern. */
	FFormatArgumentValue Subject = {};
	FFormatOrderedArguments Arguments = {};
	TArray<FString> ArgumentNames = {};
	TOptional<FNumberFormattingOptions> Options = {};
	EDateTimeStyle::Type DateStyle = EDateTimeStyle::Default;
	EDateTimeStyle::Type TimeStyle = EDateTimeStyle::Default;

	/** A currency's code or a date's pattern. */
	FString Detail = {};
	FString TimeZone = {};
	FCulturePtr Culture = {};
};

/** Texts that nest deeper become plain strings, so that appending to one in a loop cannot exhaust the stack. */
inline constexpr int32 MaxTextDepth = 24;

/** Formatting stops here, and reading fails, since a few nested patterns in a file could otherwise fill all memory. */
inline constexpr int32 MaxGeneratedBytes = 1 << 24;

/** What copies of an FText share. Once a text owns it, only what it displays changes. */
struct FTextData
{
	static const FTextData& Of(const FText& Text);
	static FText Adopt(FTextData* Data) { return FText(Data); }
	static FText Generate(FTextRecipe Recipe);

	/** Brings the display up to date first. */
	[[nodiscard]] const FString& GetDisplay() const;

	/** Returns false, giving the placeholder, if the table has no such entry. */
	bool FindTableSource(FString& OutSource, FString& OutNamespace) const;

	/** A copy that lasts as long as this does, since another thread may still hold the string that it replaces. */
	[[nodiscard]] const FString& Keep(const FString& String) const;

	/** For a generated text, what it displayed at first. */
	FString Source = {};
	FString Namespace = {};
	FString Key = {};
	FName TableId = {};
	TUniquePtr<FTextRecipe> Recipe = {};
	uint8 Depth = 0;
	bool bCultureInvariant = false;
	bool bMayLoadTable = false;
	std::atomic<int32> NumOwners = 1;

	/** The text revision that Display is for. Null stands for Source. */
	mutable std::atomic<uint32> Revision = 0;
	mutable std::atomic<const FString*> Display = nullptr;
	mutable TArray<TUniquePtr<FString>> Kept = {};
};

/** 0 until a culture, a translation or a string table first changes. */
uint32 GetTextRevision();
void AdvanceTextRevision();

/** Advances the revision and tells the listeners. */
void AnnounceTextChange();

/** Reads the files of the current language. */
void LoadCurrentTranslations();

/** In the current language. A translation of another source is out of date, and is not given. */
TOptional<FString> FindTranslation(FStringView Namespace, FStringView Key, const FString& Source);

FString BuildFormattedText(const FTextRecipe& Recipe, bool bAsSource);
FString BuildNumberText(const FTextRecipe& Recipe, const FCulture& Culture);
FString BuildDateText(const FTextRecipe& Recipe, const FCulture& Culture);

/** The number, rounded as the options would display it. */
double GetDisplayedNumber(const FFormatArgumentValue& Number, const FNumberFormattingOptions& Options);

/** Cultures are never destroyed. */
const FCulture& GetTextLanguage(bool bAsSource = false);
const FCulture& GetTextLocale(bool bAsSource = false);
}
