#include "Internationalization/TextMacros.h"
#include "Internationalization/TextNamespaceUtil.h"
#include "String/ExactNumbers.h"
#include "String/QuotedString.h"

#include <algorithm>

using namespace ZConstruct::Detail;

namespace
{
FString Quoted(FStringView Text)
{
	FString Result;
	AppendQuotedString(Result, Text);
	return Result;
}

template <typename RealType>
FString WriteReal(RealType Value)
{
	const FString Digits = ZConstruct::Detail::SpellExactly(Value);
	return std::string_view(Digits).find_first_of(".en") == std::string_view::npos ? Digits + ".0" : Digits;
}

FString WriteOptions(const FNumberFormattingOptions& Options)
{
	const FNumberFormattingOptions Usual;
	FString Text = Options.UseGrouping ? "SetUseGrouping(true)" : "SetUseGrouping(false)";
	Text += Options.AlwaysSign ? ".SetAlwaysSign(true)" : "";
	if (Options.RoundingMode != Usual.RoundingMode)
	{
		Text.Appendf(".SetRoundingMode(ERoundingMode::%s)", RoundingModeNames[Options.RoundingMode]);
	}
	for (const FDigitOption& Option : DigitOptions)
	{
		if (Options.*Option.Member != Usual.*Option.Member)
		{
			Text.Appendf(".%s(%d)", Option.Setter, std::clamp(Options.*Option.Member, 0, MaxOptionDigits));
		}
	}
	return Text;
}

FString WriteRecipe(const FTextRecipe& Recipe, bool bStrip)
{
	const FTextMacro* Macro = TextMacros;
	while (Macro->Kind != Recipe.Kind || Macro->Parameters.Contains("o") != Recipe.Options.IsSet())
	{
		++Macro;
	}
	TArray<FString> Parts;
	for (const TCHAR Parameter : Macro->Parameters)
	{
		switch (Parameter)
		{
		case 'n':
		case 'x': Parts.Add(Recipe.Subject.ToExportedString(bStrip)); break;
		case 'o': Parts.Add(WriteOptions(*Recipe.Options)); break;
		case 'd': Parts.Add(FString("EDateTimeStyle::") + DateStyleNames[Recipe.DateStyle]); break;
		case 't': Parts.Add(FString("EDateTimeStyle::") + DateStyleNames[Recipe.TimeStyle]); break;
		case 's': Parts.Add(Quoted(Recipe.Detail)); break;
		case 'z': Parts.Add(Quoted(Recipe.TimeZone)); break;
		case 'c': Parts.Add(Quoted(Recipe.Culture ? Recipe.Culture->GetName() : FString())); break;
		default:
			for (int32 Index = 0; Index < Recipe.Arguments.Num(); ++Index)
			{
				const FString Name = Parameter == '+' ? Quoted(Recipe.ArgumentNames[Index]) + ", " : FString();
				Parts.Add(Name + Recipe.Arguments[Index].ToExportedString(bStrip));
			}
		}
	}
	return FString(Macro->Name) + "(" + FString::Join(Parts, ", ") + ")";
}
}

FString FFormatArgumentValue::ToExportedString(bool bStripPackageNamespace) const
{
	FString Result;
	switch (Type)
	{
	case EFormatArgumentType::Int: return FString::FromInt(GetIntValue());
	case EFormatArgumentType::UInt: return FString::Printf("%lluu", GetUIntValue());
	case EFormatArgumentType::Float: return WriteReal(GetFloatValue()) + "f";
	case EFormatArgumentType::Double: return WriteReal(Real);
	case EFormatArgumentType::Gender: return FString("ETextGender::") + GenderNames[Integer];
	default: FTextStringHelper::WriteToBuffer(Result, Text, true, bStripPackageNamespace); return Result;
	}
}

bool FFormatArgumentValue::IdenticalTo(const FFormatArgumentValue& Other, ETextIdenticalModeFlags) const
{
	return ToExportedString().Equals(Other.ToExportedString());
}

void FTextStringHelper::WriteToBuffer(
	FString& Buffer, const FText& Value, bool bRequiresQuotes, bool bStripPackageNamespace)
{
	const FTextData& Data = FTextData::Of(Value);
	if (Data.Recipe)
	{
		Buffer += WriteRecipe(*Data.Recipe, bStripPackageNamespace);
	}
	else if (Value.IsFromStringTable())
	{
		Buffer += "LOCTABLE(" + Quoted(Data.TableId.ToString()) + ", " + Quoted(Data.Key) + ")";
	}
	else if (!Data.Key.IsEmpty())
	{
		const FString Namespace =
			bStripPackageNamespace ? TextNamespaceUtil::StripPackageNamespace(Data.Namespace) : Data.Namespace;
		Buffer += "NSLOCTEXT(" + Quoted(Namespace) + ", " + Quoted(Data.Key) + ", " + Quoted(Data.Source) + ")";
	}
	else if (Data.bCultureInvariant || (!bRequiresQuotes && IsComplexText(*Data.Source)))
	{
		// A bare source that looks like a macro would be read back as one.
		Buffer += "INVTEXT(" + Quoted(Data.Source) + ")";
	}
	else
	{
		Buffer += bRequiresQuotes ? Quoted(Data.Source) : Data.Source;
	}
}
