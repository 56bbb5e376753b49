#pragma once

#include "Containers/Map.h"
#include "Internationalization/CulturePointer.h"
#include "Internationalization/NumberFormattingOptions.h"
#include "Misc/EnumClassFlags.h"
#include "Misc/Optional.h"
#include "UObject/NameTypes.h"

class FFormatArgumentValue;
class FText;
class FTextFormat;
class FTextId;
struct FDateTime;
struct FTimespan;

using FFormatOrderedArguments = TArray<FFormatArgumentValue>;
using FFormatNamedArguments = TMap<FString, FFormatArgumentValue>;

/** As an argument of FText::Format, it chooses among the forms of `{Who}|gender(he,she,it)`. */
enum class ETextGender : uint8
{
	Masculine,
	Feminine,
	Neuter
};

/** Whether FCulture::GetPluralForm is asked about an amount (2 cats) or a rank (2nd cat). */
enum class ETextPluralType : uint8
{
	Cardinal,
	Ordinal
};

/** What FCulture::GetPluralForm answers. Each language uses some of them, and all use Other. */
enum class ETextPluralForm : uint8
{
	Zero,
	One,
	Two,
	Few,
	Many,
	Other,
	Count
};

namespace EDateTimeStyle
{
/** Default is Medium. */
enum Type
{
	Default,
	Short,
	Medium,
	Long,
	Full,
	Custom
};
}

/** Powers of 1024 (KiB) or of 1000 (kB). */
enum EMemoryUnitStandard
{
	IEC,
	SI
};

/** Whether FText::FromStringTable may load the table's asset. All but Find do, and load it whole. */
enum class EStringTableLoadingPolicy : uint8
{
	Find,
	FindOrLoad,
	FindOrFullyLoad
};

/** Metadata only: IdenticalTo compares in one way, whatever the flags. */
enum class ETextIdenticalModeFlags : uint8
{
	None = 0,
	DeepCompare = 1 << 0,
	LexicalCompareInvariants = 1 << 1
};
ENUM_CLASS_FLAGS(ETextIdenticalModeFlags)

namespace ETextComparisonLevel
{
/** Primary ignores accents and case, and Secondary only case. The rest heed both. */
enum Type
{
	Default,
	Primary,
	Secondary,
	Tertiary,
	Quaternary,
	Quinary
};
}

namespace ZConstruct::Detail
{
struct FTextData;

CORE_API FText FormatText(const FTextFormat& Format, std::initializer_list<FFormatArgumentValue> Arguments);
CORE_API FText FormatTextFromPairs(const FTextFormat& Format, std::initializer_list<FFormatArgumentValue> Pairs);
}

/**
 * Text for players to read. It remembers how it was made (a key, a string table, a pattern and its arguments), through
 * saving too, and what it displays follows the current culture. Copies share it, on any thread. Zeroed memory is the
 * empty text.
 */
class CORE_API FText
{
public:
	constexpr FText() = default;
	FText(const FText& Other);
	FText& operator=(const FText& Other);

	FText(FText&& Other) noexcept { Swap(Data, Other.Data); }

	FText& operator=(FText&& Other) noexcept
	{
		FText Taken(MoveTemp(Other));
		Swap(Data, Taken.Data);
		return *this;
	}

	constexpr ~FText()
	{
		if (Data)
		{
			Release();
		}
	}

	static const FText& GetEmpty();
	[[nodiscard]] static FText FromString(FString String);
	[[nodiscard]] static FText FromStringView(FStringView String) { return FromString(FString(String)); }
	[[nodiscard]] static FText FromName(FName Name) { return FromString(Name.ToString()); }

	/** Text that is never to be translated. */
	[[nodiscard]] static FText AsCultureInvariant(FStringView String);
	[[nodiscard]] static FText AsCultureInvariant(const FText& Text) { return AsCultureInvariant(Text.ToString()); }

	/** What NSLOCTEXT does, for a namespace and key known only at run time. */
	[[nodiscard]] static FText AsLocalizable_Advanced(FStringView Namespace, FStringView Key, FStringView Source);

	/** The same source under another key. */
	[[nodiscard]] static FText ChangeKey(FStringView Namespace, FStringView Key, const FText& Text);

	/** Finds a key that has a translation in the current language. SourceString, if given, must be its source. */
	static bool FindText(FStringView Namespace, FStringView Key, FText& OutText, const FString* SourceString = nullptr);
	static bool FindTextInLiveTable_Advanced(
		FStringView Namespace, FStringView Key, FText& OutText, const FString* SourceString = nullptr)
	{
		return FindText(Namespace, Key, OutText, SourceString);
	}

	/** Follows the entry as it changes. A table that is an asset is loaded when the text is first displayed. */
	[[nodiscard]] static FText FromStringTable(
		FName TableId, FStringView Key, EStringTableLoadingPolicy Policy = EStringTableLoadingPolicy::FindOrLoad);

	/** As 1,234.568 in English. Here and below, null stands for the current locale and its own options. */
	[[nodiscard]] static FText AsNumber(const FFormatArgumentValue& Number,
		const FNumberFormattingOptions* Options = nullptr, const FCulturePtr& Culture = nullptr);

	/** 0.25 is 25%. */
	[[nodiscard]] static FText AsPercent(const FFormatArgumentValue& Fraction,
		const FNumberFormattingOptions* Options = nullptr, const FCulturePtr& Culture = nullptr);

	/** The code is from ISO 4217, or empty for the locale's own currency. */
	[[nodiscard]] static FText AsCurrency(const FFormatArgumentValue& Amount, FStringView CurrencyCode = {},
		const FNumberFormattingOptions* Options = nullptr, const FCulturePtr& Culture = nullptr);

	/** Takes the currency's smallest unit: 650 is $6.50, or ¥650. */
	[[nodiscard]] static FText AsCurrencyBase(
		int64 BaseValue, FStringView CurrencyCode, const FCulturePtr& Culture = nullptr, int32 ForceDecimalPlaces = -1);

	[[nodiscard]] static FText AsMemory(uint64 NumBytes, const FNumberFormattingOptions* Options = nullptr,
		const FCulturePtr& Culture = nullptr, EMemoryUnitStandard Standard = IEC);
	[[nodiscard]] static FText AsMemory(uint64 NumBytes, EMemoryUnitStandard Standard)
	{
		return AsMemory(NumBytes, nullptr, nullptr, Standard);
	}

	/** These take UTC, and show it in a zone such as "Europe/Paris", or in the system's if none is named. */
	[[nodiscard]] static FText AsDate(const FDateTime& DateTime, EDateTimeStyle::Type Style = EDateTimeStyle::Default,
		FStringView TimeZone = {}, const FCulturePtr& Culture = nullptr);
	[[nodiscard]] static FText AsTime(const FDateTime& DateTime, EDateTimeStyle::Type Style = EDateTimeStyle::Default,
		FStringView TimeZone = {}, const FCulturePtr& Culture = nullptr);
	[[nodiscard]] static FText AsDateTime(const FDateTime& DateTime,
		EDateTimeStyle::Type DateStyle = EDateTimeStyle::Default,
		EDateTimeStyle::Type TimeStyle = EDateTimeStyle::Default, FStringView TimeZone = {},
		const FCulturePtr& Culture = nullptr);

	/** The pattern is that of FDateTime::ToString. */
	[[nodiscard]] static FText AsDateTime(const FDateTime& DateTime, FStringView CustomPattern,
		FStringView TimeZone = {}, const FCulturePtr& Culture = nullptr);

	/** Hours, minutes and seconds, as 26:03:09. */
	[[nodiscard]] static FText AsTimespan(const FTimespan& Timespan, const FCulturePtr& Culture = nullptr);

	/** The zone that shows a time as it is given. */
	[[nodiscard]] static FString GetInvariantTimeZone() { return "Etc/Unknown"; }

	static void GetFormatPatternParameters(const FTextFormat& Pattern, TArray<FString>& OutNames);

	/** See FTextFormat. A placeholder with no argument stays as it is. */
	[[nodiscard]] static FText Format(const FTextFormat& Pattern, const FFormatNamedArguments& Arguments);
	[[nodiscard]] static FText Format(const FTextFormat& Pattern, const FFormatOrderedArguments& Arguments);

	template <typename... ArgumentTypes>
		requires(std::is_constructible_v<FFormatArgumentValue, const ArgumentTypes&> && ...)
	[[nodiscard]] static FText Format(const FTextFormat& Pattern, const ArgumentTypes&... Arguments)
	{
		return FormatOrdered(Pattern, Arguments...);
	}

	template <typename... ArgumentTypes>
	[[nodiscard]] static FText FormatOrdered(const FTextFormat& Pattern, const ArgumentTypes&... Arguments)
	{
		return ZConstruct::Detail::FormatText(Pattern, {Arguments...});
	}

	/** Takes a name, its value, the next name, and so on. */
	template <typename... ArgumentTypes>
		requires(sizeof...(ArgumentTypes) % 2 == 0)
	[[nodiscard]] static FText FormatNamed(const FTextFormat& Pattern, const ArgumentTypes&... Pairs)
	{
		return ZConstruct::Detail::FormatTextFromPairs(Pattern, {Pairs...});
	}

	[[nodiscard]] static FText Join(const FText& Delimiter, const TArray<FText>& Texts);
	[[nodiscard]] static FText Join(const FText& Delimiter, const FFormatOrderedArguments& Arguments);

	/** A text that loses something to these no longer follows the culture. */
	[[nodiscard]] static FText TrimPreceding(const FText& Text);
	[[nodiscard]] static FText TrimTrailing(const FText& Text);
	[[nodiscard]] static FText TrimPrecedingAndTrailing(const FText& Text) { return TrimPreceding(TrimTrailing(Text)); }

	/** By the rules of the current language. */
	[[nodiscard]] FText ToUpper() const;
	[[nodiscard]] FText ToLower() const;

	[[nodiscard]] static bool IsWhitespace(TCHAR Char) { return FChar::IsWhitespace(Char); }

	/** Valid for as long as this text, or a copy of it, keeps its value. Ask again after the culture has changed. */
	[[nodiscard]] const FString& ToString() const;

	/** What it would display with no translation, in English. */
	[[nodiscard]] FString BuildSourceString() const;

	[[nodiscard]] bool IsEmpty() const { return ToString().IsEmpty(); }
	[[nodiscard]] bool IsEmptyOrWhitespace() const;
	[[nodiscard]] bool IsNumeric() const { return ToString().IsNumeric(); }
	[[nodiscard]] bool IsCultureInvariant() const;
	[[nodiscard]] bool IsFromStringTable() const;
	[[nodiscard]] bool IsTransient() const;
	[[nodiscard]] bool IsInitializedFromString() const;
	[[nodiscard]] bool ShouldGatherForLocalization() const;

	/** These compare what is displayed, in the alphabetical order of the current language. */
	[[nodiscard]] int32 CompareTo(
		const FText& Other, ETextComparisonLevel::Type Level = ETextComparisonLevel::Default) const;
	[[nodiscard]] int32 CompareToCaseIgnored(const FText& Other) const
	{
		return CompareTo(Other, ETextComparisonLevel::Secondary);
	}
	[[nodiscard]] bool EqualTo(
		const FText& Other, ETextComparisonLevel::Type Level = ETextComparisonLevel::Default) const;
	[[nodiscard]] bool EqualToCaseIgnored(const FText& Other) const
	{
		return EqualTo(Other, ETextComparisonLevel::Secondary);
	}

	/** Whether both were made alike, and so would be saved alike. It is always as thorough as both flags ask. */
	[[nodiscard]] bool IdenticalTo(const FText& Other, ETextIdenticalModeFlags = ETextIdenticalModeFlags::None) const;

	/** Sorts texts for display. */
	struct FSortPredicate
	{
		FSortPredicate(ETextComparisonLevel::Type InLevel = ETextComparisonLevel::Default)
			: Level(InLevel)
		{
		}

		bool operator()(const FText& Left, const FText& Right) const { return Left.CompareTo(Right, Level) < 0; }

	private:
		ETextComparisonLevel::Type Level;
	};

private:
	friend struct ZConstruct::Detail::FTextData;

	explicit FText(ZConstruct::Detail::FTextData* InData)
		: Data(InData)
	{
	}

	void Release();

	ZConstruct::Detail::FTextData* Data = nullptr;
};

template <>
struct TIsTriviallyRelocatable<FText>
{
	static constexpr bool Value = true;
};

/** Reads the parts of a text that only saving and translation tools need. */
class CORE_API FTextInspector
{
public:
	/** Both are unset for a text that has no key. */
	static TOptional<FString> GetNamespace(const FText& Text);
	static TOptional<FString> GetKey(const FText& Text);

	static FTextId GetTextId(const FText& Text);
	static bool GetTableIdAndKey(const FText& Text, FName& OutTableId, FString& OutKey);

	/** Never null. */
	static const FString* GetSourceString(const FText& Text);
	static const FString& GetDisplayString(const FText& Text) { return Text.ToString(); }
	static bool ShouldGatherForLocalization(const FText& Text) { return Text.ShouldGatherForLocalization(); }
};

/** Remembers what a text displayed, to tell later whether whatever shows it needs refreshing. */
class FTextSnapshot
{
public:
	FTextSnapshot() = default;

	explicit FTextSnapshot(const FText& InText)
		: Text(InText)
		, Display(InText.ToString())
	{
	}

	[[nodiscard]] bool IdenticalTo(const FText& Other) const
	{
		return Text.IdenticalTo(Other) && IsDisplayStringEqualTo(Other);
	}
	[[nodiscard]] bool IsDisplayStringEqualTo(const FText& Other) const { return Display.Equals(Other.ToString()); }

private:
	FText Text;
	FString Display;
};

/** Writes and reads a text as its bare source or as the macro that makes it: NSLOCTEXT, INVTEXT, LOCTABLE, LOCGEN_*. */
class CORE_API FTextStringHelper
{
public:
	/** Appends to Buffer. bRequiresQuotes puts a bare source in quotes, as it needs inside a struct or an array. */
	static void WriteToBuffer(
		FString& Buffer, const FText& Value, bool bRequiresQuotes = false, bool bStripPackageNamespace = false);

	/**
	 * Returns where the text ended, or null, leaving OutValue alone, if it is malformed. Without bRequiresQuotes a bare
	 * source runs to the end of Buffer. TextNamespace is for the LOCTEXT("Key", "Source") form. Packages have no
	 * namespace of their own here, so PackageNamespace is not read.
	 */
	static const TCHAR* ReadFromBuffer(const TCHAR* Buffer, FText& OutValue, const TCHAR* TextNamespace = nullptr,
		const TCHAR* PackageNamespace = nullptr, bool bRequiresQuotes = false);

	/** As ReadFromBuffer, but a malformed text becomes the source of the result. */
	static FText CreateFromBuffer(const TCHAR* Buffer, const TCHAR* TextNamespace = nullptr,
		const TCHAR* PackageNamespace = nullptr, bool bRequiresQuotes = false);

	/** Whether Buffer starts with one of the macro forms. */
	static bool IsComplexText(const TCHAR* Buffer);
};

#define NSLOCTEXT(Namespace, Key, Source) FText::AsLocalizable_Advanced(Namespace, Key, Source)
#define LOCTABLE(TableId, Key) FText::FromStringTable(TableId, Key)
#define INVTEXT(Source) FText::AsCultureInvariant(Source)

/** Define LOCTEXT_NAMESPACE as a string literal first. */
#define LOCTEXT(Key, Source) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Source)

// Users expect these with FText, and they need it complete.
#include "Internationalization/TextBuilder.h"
#include "Internationalization/TextFormat.h"
#include "Internationalization/TextKey.h"
