#include "Internationalization/Text.h"

#include "Containers/Placeholders.h"
#include "String/QuotedString.h"
#include "Templates/Function.h"

using ZConstruct::Detail::ExpandPlaceholders;

namespace
{
/** What follows a placeholder in {Count}|plural(one=cat,other="cats, many"). */
struct FTextModifier
{
	/** Removes a well-formed modifier from the start of Text, or returns false. */
	bool Take(FStringView& Text)
	{
		const int32 Open = Text.StartsWith('|') ? Text.Left(MaxPrefixLength).Find("(") : INDEX_NONE;
		Name = Text.Mid(1, Open - 1);
		if (Name != "plural" && Name != "ordinal" && Name != "gender")
		{
			return false;
		}
		for (FStringView Rest = Text.RightChop(Open + 1); TakeForm(Rest); Rest.RemovePrefix(1))
		{
			if (Rest.StartsWith(')'))
			{
				Text = Rest.RightChop(1);
				return true;
			}
		}
		return false;
	}

	[[nodiscard]] FStringView Choose(const FFormatArgumentValue& Argument) const
	{
		int32 Index = INDEX_NONE;
		if (Name != "gender")
		{
			Index = Keys.Find(GetCategory(Argument.ToFormattedString()));
			Index = Index == INDEX_NONE ? Keys.Find("other") : Index;
		}
		else if (Argument.GetType() == EFormatArgumentType::Gender)
		{
			Index = static_cast<int32>(Argument.GetGenderValue());
		}
		return Forms.IsValidIndex(Index) ? FStringView(Forms[Index]) : FStringView();
	}

	static constexpr int32 MaxPrefixLength = sizeof("|ordinal(");

	FStringView Name;
	TArray<FString> Keys;
	TArray<FString> Forms;

private:
	/** Leaves Text at the comma or parenthesis that ends the form. */
	bool TakeForm(FStringView& Text)
	{
		const int32 Equals = Name == "gender" ? INDEX_NONE : Text.Find("=");
		Keys.Emplace(Text.Left(Equals).TrimStartAndEnd());
		Text = Text.RightChop(Equals + 1).TrimStart();

		FString& Form = Forms.Emplace_GetRef();
		if (!ZConstruct::Detail::TakeQuotedString(Text, Form))
		{
			const auto End = static_cast<int32>(std::string_view(Text).find_first_of(",)"));
			Form = Text.Left(End).TrimEnd();
			Text.RemovePrefix(End);
		}
		Text.TrimStartInline();
		return Text.StartsWith(',') || Text.StartsWith(')');
	}

	/** Goes by the number as it is displayed, so 1.0001 is "1 life". */
	[[nodiscard]] const TCHAR* GetCategory(const FString& Number) const
	{
		if (Name == "plural")
		{
			return Number == "1" || Number == "-1" ? "one" : "other";
		}
		if (Number.Contains(".") || (Number.Len() > 1 && Number[Number.Len() - 2] == '1'))
		{
			return "other";
		}
		return Number.EndsWith("1") ? "one" : Number.EndsWith("2") ? "two" : Number.EndsWith("3") ? "few" : "other";
	}
};

using FFindTextArgument = TFunctionRef<const FFormatArgumentValue*(FStringView Name)>;

/** Forms may hold placeholders and modifiers of their own. The limit on Depth protects the stack. */
FString ExpandText(FStringView Pattern, const FFindTextArgument& Find, int32 Depth = 0)
{
	constexpr int32 MaxDepth = 16;
	return ExpandPlaceholders(Pattern,
		[&](FStringView Name, FStringView& Rest, FString& Result)
		{
			const FFormatArgumentValue* Argument = Find(Name);
			if (Argument)
			{
				FTextModifier Modifier;
				Result += Depth < MaxDepth && Modifier.Take(Rest)
					? ExpandText(Modifier.Choose(*Argument), Find, Depth + 1)
					: Argument->ToFormattedString();
			}
			return Argument != nullptr;
		});
}
}

FString FFormatArgumentValue::ToFormattedString() const
{
	const bool bIsNumber = Type != EFormatArgumentType::Text && Type != EFormatArgumentType::Gender;
	return (bIsNumber ? FText::AsNumber(*this) : Text).ToString();
}

void FTextFormat::GetFormatArgumentNames(TArray<FString>& OutNames) const
{
	ExpandPlaceholders(GetSourceString(),
		[&](FStringView Name, FStringView&, FString&)
		{
			OutNames.AddUnique(FString(Name));
			return true;
		});
}

FText FText::Format(const FTextFormat& Pattern, const FFormatNamedArguments& Arguments)
{
	return FromString(
		ExpandText(Pattern.GetSourceString(), [&](FStringView Name) { return Arguments.Find(FString(Name)); }));
}

FText FText::Format(const FTextFormat& Pattern, const FFormatOrderedArguments& Arguments)
{
	// Named placeholders take the arguments in order of first appearance.
	TArray<FString> Names;
	Pattern.GetFormatArgumentNames(Names);
	return FromString(ExpandText(Pattern.GetSourceString(),
		[&](FStringView Name)
		{
			const FString Key(Name);
			const FString Position = Key.IsNumeric() || Key.IsEmpty() ? Key : FString::FromInt(Names.Find(Key));
			return ZConstruct::Detail::FindOrderedArgument(Arguments, Position);
		}));
}

FText FText::Join(const FText& Delimiter, const TArray<FText>& Texts)
{
	return FromString(FString::JoinBy(Texts, Delimiter.ToString(), &FText::ToString));
}

FText FText::Join(const FText& Delimiter, const FFormatOrderedArguments& Arguments)
{
	return FromString(FString::JoinBy(Arguments, Delimiter.ToString(), &FFormatArgumentValue::ToFormattedString));
}

namespace ZConstruct::Detail
{
FText FormatText(const FTextFormat& Format, std::initializer_list<FFormatArgumentValue> Arguments)
{
	return FText::Format(Format, FFormatOrderedArguments(Arguments));
}

FText FormatTextFromPairs(const FTextFormat& Format, std::initializer_list<FFormatArgumentValue> Pairs)
{
	FFormatNamedArguments Arguments;
	for (const FFormatArgumentValue* Pair = Pairs.begin(); Pair != Pairs.end(); Pair += 2)
	{
		Arguments.Add(Pair[0].ToFormattedString(), Pair[1]);
	}
	return FText::Format(Format, Arguments);
}
}
