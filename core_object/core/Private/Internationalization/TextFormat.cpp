#include "Containers/Placeholders.h"
#include "Internationalization/CultureRules.h"
#include "Internationalization/TextData.h"
#include "String/QuotedString.h"
#include "Templates/Function.h"

using namespace ZConstruct::Detail;

namespace
{
/** Goes by the number as it is displayed, so 1.0001 is "1 life". Unset for what is no number. */
TOptional<double> GetCount(const FFormatArgumentValue& Argument)
{
	if (Argument.GetType() == EFormatArgumentType::Gender)
	{
		return {};
	}
	if (Argument.GetType() != EFormatArgumentType::Text)
	{
		return GetDisplayedNumber(Argument, {});
	}
	const FTextData& Data = FTextData::Of(Argument.GetTextValue());
	if (Data.Recipe && Data.Recipe->Kind == ETextRecipe::Number)
	{
		return GetDisplayedNumber(Data.Recipe->Subject, Data.Recipe->Options.Get({}));
	}
	double Count = 0;
	return LexTryParseString(Count, Data.GetDisplay()) ? TOptional<double>(Count) : TOptional<double>();
}

/** Whether a Korean word takes the postposition for a final consonant. Before 으로, a final ㄹ counts as none. */
bool EndsInConsonant(FStringView Word, bool bIgnoreRieul)
{
	constexpr UTF32CHAR FirstSyllable = 0xAC00;
	constexpr UTF32CHAR LastSyllable = 0xD7A3;
	constexpr uint32 NumFinals = 28;
	constexpr uint32 Rieul = 8;
	UTF32CHAR Last = 0;
	while (!Word.IsEmpty())
	{
		Last = TakeCodePoint(Word);
	}
	Last = Last >= '0' && Last <= '9' ? U"영일이삼사오육칠팔구"[Last - '0'] : Last;
	const uint32 Final = Last >= FirstSyllable && Last <= LastSyllable ? (Last - FirstSyllable) % NumFinals : 0;
	return Final != 0 && !(bIgnoreRieul && Final == Rieul);
}

/** What follows a placeholder in {Count}|plural(one=cat,other="cats, many"). */
struct FTextModifier
{
	/** Removes a well-formed modifier from the start of Text, or returns false. */
	bool Take(FStringView& Text)
	{
		const int32 Open = Text.StartsWith('|') ? Text.Left(MaxPrefixLength).Find("(") : INDEX_NONE;
		Name = Text.Mid(1, Open - 1);
		if (!IsKnown())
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

	[[nodiscard]] bool IsPlural() const { return Name == "plural" || Name == "ordinal"; }
	[[nodiscard]] bool IsKnown() const { return IsPlural() || Name == "gender" || Name == "hpp"; }
	[[nodiscard]] ETextPluralType GetPluralType() const
	{
		return Name == "plural" ? ETextPluralType::Cardinal : ETextPluralType::Ordinal;
	}

	[[nodiscard]] FStringView Choose(const FFormatArgumentValue& Argument, bool bAsSource) const
	{
		int32 Index = INDEX_NONE;
		if (IsPlural())
		{
			if (const TOptional<double> Count = GetCount(Argument))
			{
				Index = Keys.Find(GetPluralKeyword(GetTextLanguage(bAsSource).GetPluralForm(*Count, GetPluralType())));
			}
			Index = Index == INDEX_NONE ? Keys.Find("other") : Index;
		}
		else if (Name == "hpp")
		{
			Index = EndsInConsonant(Argument.ToFormattedString(false, bAsSource), Forms[0].StartsWith("으로")) ? 0 : 1;
		}
		else if (Argument.GetType() == EFormatArgumentType::Gender)
		{
			Index = static_cast<int32>(Argument.GetGenderValue());
		}
		return Forms.IsValidIndex(Index) ? FStringView(Forms[Index]) : FStringView();
	}

	void CheckForms(const FCulture& Culture, TArray<FString>& OutErrors) const
	{
		TArray<FString> Unused = Keys;
		for (const ETextPluralForm Form : Culture.GetValidPluralForms(GetPluralType()))
		{
			if (Unused.Remove(GetPluralKeyword(Form)) == 0)
			{
				OutErrors.Add(Culture.GetName() + " needs the " + Name + " form '" + GetPluralKeyword(Form) + "'");
			}
		}
		for (const FString& Key : Unused)
		{
			OutErrors.Add(Culture.GetName() + " has no " + Name + " form '" + Key + "'");
		}
	}

	static constexpr int32 MaxPrefixLength = sizeof("|ordinal(");

	FStringView Name;
	TArray<FString> Keys;
	TArray<FString> Forms;

private:
	/** Leaves Text at the comma or parenthesis that ends the form. */
	bool TakeForm(FStringView& Text)
	{
		const int32 Equals = IsPlural() ? Text.Find("=") : INDEX_NONE;
		Keys.Emplace(Text.Left(Equals).TrimStartAndEnd());
		Text = Text.RightChop(Equals + 1).TrimStart();

		FString& Form = Forms.Emplace_GetRef();
		if (!TakeQuotedString(Text, Form))
		{
			const auto End = static_cast<int32>(std::string_view(Text).find_first_of(",)"));
			Form = Text.Left(End).TrimEnd();
			Text.RemovePrefix(End);
		}
		Text.TrimStartInline();
		return Text.StartsWith(',') || Text.StartsWith(')');
	}
};

using FFindTextArgument = TFunctionRef<const FFormatArgumentValue*(FStringView Name)>;

/** Forms may hold placeholders and modifiers of their own. The limit on Depth protects the stack. */
FString ExpandText(FStringView Pattern, const FFindTextArgument& Find, bool bAsSource, int32 Depth = 0)
{
	constexpr int32 MaxDepth = 16;
	return ExpandPlaceholders(Pattern,
		[&](FStringView Name, FStringView& Rest, FString& Result)
		{
			const FFormatArgumentValue* Argument = Find(Name);
			if (!Argument || Result.Len() > MaxGeneratedBytes)
			{
				return false;
			}
			FTextModifier Modifier;
			const bool bModified = Depth < MaxDepth && Modifier.Take(Rest);
			if (!bModified || Modifier.Name == "hpp")
			{
				Result += Argument->ToFormattedString(false, bAsSource);
			}
			if (bModified)
			{
				Result += ExpandText(Modifier.Choose(*Argument, bAsSource), Find, bAsSource, Depth + 1);
			}
			return true;
		});
}

void GetPlaceholderNames(FStringView Pattern, TArray<FString>& OutNames)
{
	ExpandPlaceholders(Pattern,
		[&](FStringView Name, FStringView&, FString&)
		{
			OutNames.AddUnique(FString(Name));
			return true;
		});
}

/** Without a culture, checks only the syntax. */
void FindPatternErrors(const FString& Pattern, const FCulture* Culture, TArray<FString>& OutErrors)
{
	const FString Unescaped = Pattern.Replace("``", "").Replace("`{", "");
	const FString Literal = ExpandPlaceholders(Unescaped,
		[&](FStringView Name, FStringView& Rest, FString&)
		{
			FTextModifier Modifier;
			FStringView After = Rest;
			if (!Modifier.Take(After) && Modifier.IsKnown())
			{
				OutErrors.Add("the " + FString(Modifier.Name) + " after {" + Name + "} has no closing parenthesis");
			}
			else if (Culture && Modifier.IsPlural())
			{
				Modifier.CheckForms(*Culture, OutErrors);
			}
			return true;
		});
	if (Literal.Contains("{"))
	{
		OutErrors.Add("a brace is not closed; write `{ for a plain one");
	}
}
}

FString ZConstruct::Detail::BuildFormattedText(const FTextRecipe& Recipe, bool bAsSource)
{
	const FString Pattern = Recipe.Subject.ToFormattedString(false, bAsSource);
	const bool bNamed = Recipe.Kind == ETextRecipe::NamedFormat;
	TArray<FString> SourceNames;

	// Built once, however many placeholders use them.
	FFormatOrderedArguments Sources = bAsSource ? Recipe.Arguments : FFormatOrderedArguments();
	for (FFormatArgumentValue& Source : Sources)
	{
		const FTextRecipe* Inner =
			Source.GetType() == EFormatArgumentType::Text ? FTextData::Of(Source.GetTextValue()).Recipe.Get() : nullptr;
		if (Inner && Inner->Kind != ETextRecipe::Number)
		{
			Source = Inner->Build(true);
		}
	}
	const FFormatOrderedArguments& Arguments = bAsSource ? Sources : Recipe.Arguments;
	return ExpandText(
		Pattern,
		[&](FStringView Name)
		{
			const FString Key(Name);
			if (!bNamed && (Key.IsNumeric() || Key.IsEmpty()))
			{
				return FindOrderedArgument(Arguments, Key);
			}
			// Names take ordered arguments as they first appear in the source, since a translation may reorder them.
			if (!bNamed && SourceNames.IsEmpty())
			{
				GetPlaceholderNames(bAsSource ? Pattern : Recipe.Subject.ToFormattedString(false, true), SourceNames);
			}
			const int32 Index = (bNamed ? Recipe.ArgumentNames : SourceNames).FindLast(Key);
			return Arguments.IsValidIndex(Index) ? &Arguments[Index] : nullptr;
		},
		bAsSource);
}

FString FFormatArgumentValue::ToFormattedString(bool, bool bRebuildAsSource) const
{
	if (Type != EFormatArgumentType::Text && Type != EFormatArgumentType::Gender)
	{
		return FTextRecipe{.Subject = *this}.Build(bRebuildAsSource);
	}
	return bRebuildAsSource ? Text.BuildSourceString() : Text.ToString();
}

void FTextFormat::GetFormatArgumentNames(TArray<FString>& OutNames) const
{
	GetPlaceholderNames(GetSourceString(), OutNames);
}

FTextFormat::EExpressionType FTextFormat::GetExpressionType() const
{
	TArray<FString> Errors;
	TArray<FString> Names;
	FindPatternErrors(GetSourceString(), nullptr, Errors);
	GetFormatArgumentNames(Names);
	return !Errors.IsEmpty() ? EExpressionType::Invalid
		: Names.IsEmpty()    ? EExpressionType::Simple
							 : EExpressionType::Complex;
}

bool FTextFormat::ValidatePattern(const FCulturePtr& Culture, TArray<FString>& OutErrors) const
{
	const int32 NumBefore = OutErrors.Num();
	FindPatternErrors(GetSourceString(), Culture ? Culture.Get() : &GetTextLanguage(), OutErrors);
	return OutErrors.Num() == NumBefore;
}

void FText::GetFormatPatternParameters(const FTextFormat& Pattern, TArray<FString>& OutNames)
{
	Pattern.GetFormatArgumentNames(OutNames);
}

FText FText::Format(const FTextFormat& Pattern, const FFormatNamedArguments& Arguments)
{
	FTextRecipe Recipe{.Kind = ETextRecipe::NamedFormat, .Subject = Pattern.GetSourceText()};
	Arguments.GenerateKeyArray(Recipe.ArgumentNames);
	Arguments.GenerateValueArray(Recipe.Arguments);
	return FTextData::Generate(MoveTemp(Recipe));
}

FText FText::Format(const FTextFormat& Pattern, const FFormatOrderedArguments& Arguments)
{
	return FTextData::Generate(
		{.Kind = ETextRecipe::OrderedFormat, .Subject = Pattern.GetSourceText(), .Arguments = Arguments});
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
