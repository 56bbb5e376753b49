#pragma once

#include "Containers/Map.h"
#include "Internationalization/NumberFormattingOptions.h"
#include "Misc/Optional.h"
#include "UObject/NameTypes.h"

class FFormatArgumentValue;
class FText;
class FTextFormat;

using FFormatOrderedArguments = TArray<FFormatArgumentValue>;
using FFormatNamedArguments = TMap<FString, FFormatArgumentValue>;

enum class ETextGender : uint8
{
	Masculine,
	Feminine,
	Neuter
};

namespace ETextComparisonLevel
{
/** Primary and Secondary ignore ASCII case. The rest heed it. */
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
 * Text for players to read. It never changes, so copies share it, on any thread. One made by LOCTEXT or NSLOCTEXT keeps
 * its namespace and key, through saving too; it displays its source, since there are no cultures yet.
 * Zeroed memory is the empty text.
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

	/** As 1,234.568, unless the options say otherwise. */
	[[nodiscard]] static FText AsNumber(
		const FFormatArgumentValue& Number, const FNumberFormattingOptions* Options = nullptr);

	/** 0.25 is 25%. */
	[[nodiscard]] static FText AsPercent(
		const FFormatArgumentValue& Fraction, const FNumberFormattingOptions* Options = nullptr);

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

	[[nodiscard]] static FText TrimPreceding(const FText& Text) { return Text.WithString(Text.ToString().TrimStart()); }
	[[nodiscard]] static FText TrimTrailing(const FText& Text) { return Text.WithString(Text.ToString().TrimEnd()); }
	[[nodiscard]] static FText TrimPrecedingAndTrailing(const FText& Text) { return TrimPreceding(TrimTrailing(Text)); }
	[[nodiscard]] FText ToUpper() const { return WithString(ToString().ToUpper()); }
	[[nodiscard]] FText ToLower() const { return WithString(ToString().ToLower()); }

	/** Valid for as long as this text, or a copy of it, keeps its value. */
	[[nodiscard]] const FString& ToString() const;
	[[nodiscard]] FString BuildSourceString() const { return ToString(); }

	[[nodiscard]] bool IsEmpty() const { return ToString().IsEmpty(); }
	[[nodiscard]] bool IsEmptyOrWhitespace() const { return FStringView(ToString()).TrimStart().IsEmpty(); }
	[[nodiscard]] bool IsNumeric() const { return ToString().IsNumeric(); }
	[[nodiscard]] bool IsCultureInvariant() const;
	[[nodiscard]] bool IsInitializedFromString() const;
	[[nodiscard]] bool ShouldGatherForLocalization() const;

	/** These compare what is displayed: alphabetically first, and by case only between texts otherwise equal. */
	[[nodiscard]] int32 CompareTo(
		const FText& Other, ETextComparisonLevel::Type Level = ETextComparisonLevel::Default) const;
	[[nodiscard]] int32 CompareToCaseIgnored(const FText& Other) const
	{
		return CompareTo(Other, ETextComparisonLevel::Secondary);
	}
	[[nodiscard]] bool EqualTo(
		const FText& Other, ETextComparisonLevel::Type Level = ETextComparisonLevel::Default) const
	{
		return CompareTo(Other, Level) == 0;
	}
	[[nodiscard]] bool EqualToCaseIgnored(const FText& Other) const { return CompareToCaseIgnored(Other) == 0; }

	/** Whether the namespace, key, source and culture invariance are all the same, so that both would be saved alike.
	 */
	[[nodiscard]] bool IdenticalTo(const FText& Other) const;

	/** Sorts texts for display. */
	struct FSortPredicate
	{
		bool operator()(const FText& Left, const FText& Right) const { return Left.CompareTo(Right) < 0; }
	};

private:
	friend class FTextInspector;

	explicit FText(ZConstruct::Detail::FTextData* InData)
		: Data(InData)
	{
	}

	[[nodiscard]] const ZConstruct::Detail::FTextData& GetData() const;
	[[nodiscard]] FText WithString(FString String) const;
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

	static const FString* GetSourceString(const FText& Text) { return &Text.ToString(); }
	static const FString& GetDisplayString(const FText& Text) { return Text.ToString(); }
	static bool ShouldGatherForLocalization(const FText& Text) { return Text.ShouldGatherForLocalization(); }
};

/** Writes and reads a text as NSLOCTEXT("Namespace", "Key", "Source"), as INVTEXT("Source"), or as its bare source. */
class CORE_API FTextStringHelper
{
public:
	/** Appends to Buffer. bRequiresQuotes puts a bare source in quotes, as it needs inside a struct or an array. */
	static void WriteToBuffer(FString& Buffer, const FText& Value, bool bRequiresQuotes = false);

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
#define INVTEXT(Source) FText::AsCultureInvariant(Source)

/** Define LOCTEXT_NAMESPACE as a string literal first. */
#define LOCTEXT(Key, Source) NSLOCTEXT(LOCTEXT_NAMESPACE, Key, Source)

// Users expect these with FText, and they need it complete.
#include "Internationalization/TextFormat.h"
