#include "TagText.h"

#include "GameplayTagsManager.h"
#include "String/QuotedString.h"
#include "UObject/PropertyPortFlags.h"

namespace ZConstruct::Detail
{
FStringView FTagReader::TakeWord()
{
	const FStringView Word = std::string_view(Rest).substr(0, std::string_view(Rest).find_first_of("(),="));
	Rest.RemovePrefix(Word.Len());
	return Word.TrimStartAndEnd();
}

bool FTagReader::PeekMembers() const
{
	FTagReader Ahead = *this;
	return Ahead.Take('(') && !Ahead.TakeWord().IsEmpty() && Ahead.Take('=');
}

bool FTagReader::ReadTag(FGameplayTag& OutTag)
{
	const bool bHasMember = Take('(');
	if (bHasMember && !Peek(')') && !(TakeWord() == "TagName" && Take('=')))
	{
		return Fail(R"(expected a tag as A.B or (TagName="A.B"))");
	}
	FString Name;
	if (!Peek('"'))
	{
		Name = TakeWord();
	}
	else if (!TakeQuotedString(Rest, Name))
	{
		return Fail("a quote is never closed");
	}
	if (bHasMember && !Take(')'))
	{
		return Fail("expected ')' after the tag " + Name);
	}
	if (FText Cause; !Name.IsEmpty() && !FGameplayTag::IsValidGameplayTagString(Name, &Cause))
	{
		return Fail(Cause.ToString());
	}
	UGameplayTagsManager::Get().ImportSingleGameplayTag(OutTag, FName(Name));
	return true;
}

bool FTagReader::Fail(const FString& Cause) const
{
	if (Errors)
	{
		Errors->Log(ELogVerbosity::Warning, Cause);
	}
	return false;
}
}

using ZConstruct::Detail::FTagReader;

bool FGameplayTag::ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice* Errors)
{
	FTagReader Reader(Buffer, Errors);
	const bool bRead = Reader.ReadTag(*this);
	Buffer = bRead ? Reader.Rest.GetData() : Buffer;
	return bRead;
}

void FGameplayTag::FromExportString(const FString& Text, int32 PortFlags)
{
	StaticStruct()->ImportText(*Text, this, nullptr, PortFlags, nullptr, {});
}

bool FGameplayTagContainer::ImportTextItem(
	const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors)
{
	FTagReader Reader(Buffer, Errors);
	FGameplayTagContainer Read;
	const TCHAR* End = nullptr;
	if (Reader.PeekMembers())
	{
		End = StaticStruct()->ImportText(Buffer, &Read, Parent, PortFlags | PPF_Delimited, Errors, {}, false);
	}
	else
	{
		// Within a longer text, a comma ends a list that has no parentheses.
		const bool bInParentheses = Reader.Take('(');
		do
		{
			if (!Reader.ReadTag(Read.GameplayTags.AddDefaulted_GetRef()))
			{
				return false;
			}
		} while ((bInParentheses || !(PortFlags & PPF_Delimited)) && Reader.Take(','));
		if (bInParentheses && !Reader.Take(')'))
		{
			return Reader.Fail("expected ',' or ')' after a tag");
		}
		End = Reader.Rest.GetData();
	}
	if (End)
	{
		*this = CreateFromArray(Read.GameplayTags);
		Buffer = End;
	}
	return End != nullptr;
}

void FGameplayTagContainer::FromExportString(const FString& Text, int32 PortFlags)
{
	StaticStruct()->ImportText(*Text, this, nullptr, PortFlags, nullptr, {});
}

FString FGameplayTagContainer::ToString() const
{
	FString Text;
	StaticStruct()->ExportText(Text, this, nullptr, nullptr, PPF_Copy, nullptr);
	return Text;
}

FString FGameplayTagContainer::ToStringSimple(bool bQuoted) const
{
	return FString::JoinBy(GameplayTags, ", ",
		[bQuoted](const FGameplayTag& Tag) { return bQuoted ? "\"" + Tag.ToString() + "\"" : Tag.ToString(); });
}

TArray<FString> FGameplayTagContainer::ToStringsMaxLen(int32 MaxLength) const
{
	TArray<FString> Strings;
	for (const FGameplayTag& Tag : GameplayTags)
	{
		const FString Next = ", " + Tag.ToString();
		if (!Strings.IsEmpty() && Strings.Last().Len() + Next.Len() <= MaxLength)
		{
			Strings.Last() += Next;
		}
		else
		{
			Strings.Add(Tag.ToString());
		}
	}
	return Strings;
}

FText FGameplayTagContainer::ToMatchingText(EGameplayContainerMatchType MatchType, bool bInvertCondition) const
{
	const TCHAR* Amount = Num() == 1 ? "" : MatchType == EGameplayContainerMatchType::All ? "all of " : "any of ";
	return FText::FromString(FString(bInvertCondition ? "does not have " : "has ") + Amount + ToStringSimple());
}
