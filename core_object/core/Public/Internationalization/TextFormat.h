#pragma once

// Part of Internationalization/Text.h: the patterns and arguments of FText::Format.
#include "Internationalization/Text.h"

/** What an FFormatArgumentValue holds, and so which of its Get functions to call. */
namespace EFormatArgumentType
{
enum Type
{
	Int,
	UInt,
	Float,
	Double,
	Text,
	Gender
};
}

/** An argument of FText::Format: a number, a gender, a text or a string. Asking for another type fails a check. */
class CORE_API FFormatArgumentValue
{
public:
	FFormatArgumentValue() = default;

	template <typename NumberType>
		requires std::is_arithmetic_v<NumberType>
	FFormatArgumentValue(NumberType Value)
	{
		if constexpr (std::is_floating_point_v<NumberType>)
		{
			Type = sizeof(Value) == sizeof(float) ? EFormatArgumentType::Float : EFormatArgumentType::Double;
			Real = static_cast<double>(Value);
		}
		else
		{
			Type = std::is_signed_v<NumberType> ? EFormatArgumentType::Int : EFormatArgumentType::UInt;
			Integer = static_cast<uint64>(Value);
		}
	}

	template <typename EnumType>
		requires(std::is_enum_v<EnumType> && std::is_convertible_v<EnumType, int64>)
	FFormatArgumentValue(EnumType Value)
		: FFormatArgumentValue(static_cast<int64>(Value))
	{
	}

	FFormatArgumentValue(ETextGender Value)
		: Type(EFormatArgumentType::Gender)
		, Integer(static_cast<uint64>(Value))
	{
	}

	FFormatArgumentValue(FText Value)
		: Text(MoveTemp(Value))
	{
	}

	template <ZConstruct::Detail::CStringLike StringType>
	FFormatArgumentValue(const StringType& Value)
		: Text(FText::FromStringView(Value))
	{
	}

	[[nodiscard]] EFormatArgumentType::Type GetType() const { return Type; }
	[[nodiscard]] int64 GetIntValue() const { return static_cast<int64>(As(EFormatArgumentType::Int).Integer); }
	[[nodiscard]] uint64 GetUIntValue() const { return As(EFormatArgumentType::UInt).Integer; }
	[[nodiscard]] float GetFloatValue() const { return static_cast<float>(As(EFormatArgumentType::Float).Real); }
	[[nodiscard]] double GetDoubleValue() const { return As(EFormatArgumentType::Double).Real; }
	[[nodiscard]] const FText& GetTextValue() const { return As(EFormatArgumentType::Text).Text; }
	[[nodiscard]] ETextGender GetGenderValue() const
	{
		return static_cast<ETextGender>(As(EFormatArgumentType::Gender).Integer);
	}

	/** What stands in for its placeholder. A gender has no text of its own. */
	[[nodiscard]] FString ToFormattedString(bool bRebuildText = false, bool bRebuildAsSource = false) const;

	[[nodiscard]] bool IdenticalTo(
		const FFormatArgumentValue& Other, ETextIdenticalModeFlags = ETextIdenticalModeFlags::None) const;

	/** As it is written inside LOCGEN_FORMAT_ORDERED. Reading returns where it ended, or null if it is malformed. */
	[[nodiscard]] FString ToExportedString(bool bStripPackageNamespace = false) const;
	const TCHAR* FromExportedString(const TCHAR* Buffer);

private:
	[[nodiscard]] const FFormatArgumentValue& As(EFormatArgumentType::Type Expected) const
	{
		checkf(Type == Expected, "The format argument holds another type: see GetType()");
		return *this;
	}

	EFormatArgumentType::Type Type = EFormatArgumentType::Text;
	uint64 Integer = 0;
	double Real = 0;
	FText Text;
};

/**
 * A pattern for FText::Format, such as "{Name} has {Count} {Count}|plural(one=life,other=lives)". Placeholders are
 * names or positions. The modifiers are plural and ordinal, by the rules of the current language, gender, and hpp for
 * Korean postpositions. A backtick escapes a brace, a bar or itself.
 */
class CORE_API FTextFormat
{
public:
	enum class EExpressionType
	{
		Invalid,
		Simple,
		Complex
	};

	FTextFormat() = default;

	FTextFormat(FText Pattern)
		: Source(MoveTemp(Pattern))
	{
	}

	static FTextFormat FromString(FString Pattern) { return FText::FromString(MoveTemp(Pattern)); }

	[[nodiscard]] const FText& GetSourceText() const { return Source; }
	[[nodiscard]] const FString& GetSourceString() const { return Source.ToString(); }

	/** Simple if it has no placeholder, and Invalid if a brace or a modifier is left open. */
	[[nodiscard]] EExpressionType GetExpressionType() const;
	[[nodiscard]] bool IsValid() const { return GetExpressionType() != EExpressionType::Invalid; }

	/** Also checks that each plural has the forms that the culture needs, and no others. Appends what is wrong. */
	bool ValidatePattern(const FCulturePtr& Culture, TArray<FString>& OutErrors) const;

	[[nodiscard]] bool IdenticalTo(
		const FTextFormat& Other, ETextIdenticalModeFlags = ETextIdenticalModeFlags::None) const
	{
		return Source.IdenticalTo(Other.Source);
	}

	/** Appends each name that is not there yet, in order of appearance. */
	void GetFormatArgumentNames(TArray<FString>& OutNames) const;

private:
	FText Source;
};
