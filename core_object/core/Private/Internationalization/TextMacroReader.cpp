#include "Internationalization/TextMacros.h"
#include "String/QuotedString.h"
#include "String/TextScanner.h"

#include <charconv>

using namespace ZConstruct::Detail;

namespace
{
/** Reads the macro forms of a text, with spaces allowed between any two tokens. */
struct FTextMacroReader : FTextScanner
{
	bool SkipToken(FStringView Token)
	{
		Rest.TrimStartInline();
		return Skip(Token);
	}

	bool SkipOpening(FStringView Macro)
	{
		FTextMacroReader Attempt = *this;
		const bool bFound = Attempt.SkipToken(Macro) && Attempt.SkipToken("(");
		Rest = bFound ? Attempt.Rest : Rest;
		return bFound;
	}

	/** Reads "Text" or TEXT("Text"), and then the token that must follow. */
	bool ReadString(FString& OutString, FStringView Following)
	{
		const bool bIsWrapped = SkipOpening("TEXT");
		Rest.TrimStartInline();
		return TakeQuotedString(Rest, OutString) && (!bIsWrapped || SkipToken(")"))
			&& (Following.IsEmpty() || SkipToken(Following));
	}

	/** Reads one of the names, with or without its scope. */
	template <typename EnumType, SIZE_T Count>
	bool ReadEnum(EnumType& OutValue, FStringView Scope, const TCHAR* const (&Names)[Count])
	{
		SkipToken(Scope);
		for (SIZE_T Index = 0; Index < Count; ++Index)
		{
			if (SkipToken(Names[Index]))
			{
				OutValue = static_cast<EnumType>(Index);
				return true;
			}
		}
		return false;
	}

	/** Its type is that of the same literal in C++. */
	bool ReadLiteral(FFormatArgumentValue& OutValue)
	{
		SkipToken("+");
		double Real = 0;
		const TCHAR* Start = Rest.begin();
		const auto [End, Error] = std::from_chars(Start, Rest.end(), Real);
		if (Error != std::errc())
		{
			return false;
		}
		const auto Convert = [&, Last = End](auto Value)
		{
			const std::from_chars_result Result = std::from_chars(Start, Last, Value);
			OutValue = Value;
			return Result.ec == std::errc() && Result.ptr == Last;
		};
		Rest.RemovePrefix(static_cast<int32>(End - Start));
		return Skip("f") ? Convert(0.0f) : Skip("u") ? Convert(uint64()) : Convert(int64()) || Convert(0.0);
	}

	bool ReadOption(FNumberFormattingOptions& Options)
	{
		constexpr const TCHAR* Booleans[] = {"false", "true"};
		for (const FDigitOption& Option : DigitOptions)
		{
			if (SkipOpening(Option.Setter))
			{
				Rest.TrimStartInline();
				return ReadNumber(Options.*Option.Member, 1, 9) && Options.*Option.Member <= MaxOptionDigits;
			}
		}
		return SkipOpening("SetAlwaysSign") ? ReadEnum(Options.AlwaysSign, "", Booleans)
			: SkipOpening("SetUseGrouping")
			? ReadEnum(Options.UseGrouping, "", Booleans)
			: SkipOpening("SetRoundingMode") && ReadEnum(Options.RoundingMode, "ERoundingMode::", RoundingModeNames);
	}

	bool ReadOptions(FNumberFormattingOptions& Options)
	{
		do
		{
			if (!ReadOption(Options) || !SkipToken(")"))
			{
				return false;
			}
		} while (SkipToken("."));
		return true;
	}

	bool ReadCulture(FCulturePtr& OutCulture)
	{
		FString Name;
		const bool bRead = ReadString(Name, "");
		OutCulture = FindTargetCulture(Name);
		return bRead && (OutCulture || Name.IsEmpty());
	}

	bool ReadValue(FFormatArgumentValue& OutValue)
	{
		if (ETextGender Gender{}; SkipToken("ETextGender::"))
		{
			const bool bRead = ReadEnum(Gender, "", GenderNames);
			OutValue = Gender;
			return bRead;
		}
		if (ReadLiteral(OutValue))
		{
			return true;
		}
		FText Text;
		const bool bRead = ReadText(Text);
		OutValue = Text;
		return bRead;
	}

	bool ReadArguments(FTextRecipe& Recipe, bool bNamed)
	{
		while (SkipToken(","))
		{
			if ((bNamed && !ReadString(Recipe.ArgumentNames.Emplace_GetRef(), ","))
				|| !ReadValue(Recipe.Arguments.Emplace_GetRef()))
			{
				return false;
			}
		}
		return true;
	}

	bool ReadParameter(TCHAR Parameter, FTextRecipe& Recipe)
	{
		switch (Parameter)
		{
		case 'n': return ReadLiteral(Recipe.Subject);
		case 'x': return ReadValue(Recipe.Subject) && Recipe.Subject.GetType() == EFormatArgumentType::Text;
		case 'o': return SkipToken(",") && ReadOptions(Recipe.Options.Emplace());
		case 'd': return SkipToken(",") && ReadEnum(Recipe.DateStyle, "EDateTimeStyle::", DateStyleNames);
		case 't': return SkipToken(",") && ReadEnum(Recipe.TimeStyle, "EDateTimeStyle::", DateStyleNames);
		case 's': return SkipToken(",") && ReadString(Recipe.Detail, "");
		case 'z': return SkipToken(",") && ReadString(Recipe.TimeZone, "");
		case 'c': return SkipToken(",") && ReadCulture(Recipe.Culture);
		case '*':
		case '+': return ReadArguments(Recipe, Parameter == '+');
		default: Recipe.Options.Emplace().SetUseGrouping(Parameter == 'G'); return true;
		}
	}

	bool ReadGenerated(const FTextMacro& Macro, FText& OutText)
	{
		FTextRecipe Recipe{.Kind = Macro.Kind, .TimeZone = FText::GetInvariantTimeZone()};
		bool bRead = ++Depth <= MaxTextDepth;
		for (const TCHAR Parameter : Macro.Parameters)
		{
			bRead = bRead && ReadParameter(Parameter, Recipe);
		}
		--Depth;
		if (!bRead || !SkipToken(")"))
		{
			return false;
		}
		const FText Text = FTextData::Generate(MoveTemp(Recipe));
		NumGenerated += Text.ToString().Len();
		OutText = NumGenerated > MaxGeneratedBytes ? OutText : Text;
		return NumGenerated <= MaxGeneratedBytes;
	}

	const FTextMacro* SkipGeneratorOpening()
	{
		for (const FTextMacro& Macro : TextMacros)
		{
			if (SkipOpening(Macro.Name))
			{
				return &Macro;
			}
		}
		return nullptr;
	}

	bool ReadText(FText& OutText)
	{
		if (const FTextMacro* Macro = SkipGeneratorOpening())
		{
			return ReadGenerated(*Macro, OutText);
		}
		FString Namespace = DefaultNamespace;
		FString Key;
		FString Source;
		if (SkipOpening("LOCTABLE"))
		{
			const bool bRead = ReadString(Namespace, ",") && ReadString(Key, ")");
			OutText = bRead ? LOCTABLE(FName(Namespace), Key) : OutText;
			return bRead;
		}
		const bool bIsInvariant = SkipOpening("INVTEXT");
		const bool bHasNamespace = !bIsInvariant && SkipOpening("NSLOCTEXT");
		const bool bHasKey = bHasNamespace || (!bIsInvariant && SkipOpening("LOCTEXT"));
		if ((bHasNamespace && !ReadString(Namespace, ",")) || (bHasKey && !ReadString(Key, ","))
			|| !ReadString(Source, bIsInvariant || bHasKey ? ")" : ""))
		{
			return false;
		}
		OutText = bIsInvariant ? INVTEXT(Source) : NSLOCTEXT(Namespace, Key, Source);
		return true;
	}

	const TCHAR* DefaultNamespace = nullptr;
	int32 Depth = 0;
	int64 NumGenerated = 0;
};
}

const TCHAR* FFormatArgumentValue::FromExportedString(const TCHAR* Buffer)
{
	FTextMacroReader Reader{{Buffer}};
	FFormatArgumentValue Value;
	if (!Reader.ReadValue(Value))
	{
		return nullptr;
	}
	*this = Value;
	return Reader.Rest.begin();
}

const TCHAR* FTextStringHelper::ReadFromBuffer(
	const TCHAR* Buffer, FText& OutValue, const TCHAR* TextNamespace, const TCHAR*, bool bRequiresQuotes)
{
	FTextMacroReader Reader{{Buffer}, TextNamespace};
	if (bRequiresQuotes || IsComplexText(Buffer))
	{
		return Reader.ReadText(OutValue) ? Reader.Rest.begin() : nullptr;
	}
	OutValue = FText::FromStringView(Reader.Rest);
	return Reader.Rest.end();
}

FText FTextStringHelper::CreateFromBuffer(
	const TCHAR* Buffer, const TCHAR* TextNamespace, const TCHAR* PackageNamespace, bool bRequiresQuotes)
{
	FText Text;
	return ReadFromBuffer(Buffer, Text, TextNamespace, PackageNamespace, bRequiresQuotes) ? Text
																						  : FText::FromString(Buffer);
}

bool FTextStringHelper::IsComplexText(const TCHAR* Buffer)
{
	FTextMacroReader Reader{{Buffer}};
	return Reader.SkipOpening("NSLOCTEXT") || Reader.SkipOpening("LOCTEXT") || Reader.SkipOpening("INVTEXT")
		|| Reader.SkipOpening("LOCTABLE") || Reader.SkipGeneratorOpening();
}
