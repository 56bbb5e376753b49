#include "Misc/IniDocument.h"
#include "Misc/IniSyntax.h"
#include "String/QuotedString.h"

using namespace ZConstruct::Detail;

namespace
{
/** The comment that follows a space, outside quotes and parentheses, or nothing. */
FStringView FindTrailingComment(FStringView Value)
{
	int32 Depth = 0;
	bool bInQuotes = false;
	for (int32 Index = 0; Index < Value.Len(); ++Index)
	{
		const TCHAR Char = Value[Index];
		if (bInQuotes || Char == '"')
		{
			Index += Char == '\\';
			bInQuotes ^= Char == '"';
			continue;
		}
		Depth += (Char == '(') - (Char == ')');
		const FStringView Rest = Value.RightChop(Index + 1);
		if (Depth <= 0 && FChar::IsWhitespace(Char)
			&& (Rest.StartsWith(';') || Rest.StartsWith("//") || Rest.StartsWith("# ")))
		{
			return Rest;
		}
	}
	return {};
}

bool NeedsIniQuotes(FStringView Value)
{
	for (FStringView Rest = Value; !Rest.IsEmpty();)
	{
		if (FChar::IsControl(Rest[0]) || TakeCodePoint(Rest) == ReplacementCharacter)
		{
			return true;
		}
	}
	return Value.StartsWith('"') || Value.EndsWith('\\') || TrimIniText(Value).Len() != Value.Len()
		|| !FindTrailingComment(Value).IsEmpty();
}

FStatus ReadIniValue(FStringView Text, FIniEntry& Entry)
{
	if (FStringView Rest = Text; Rest.StartsWith('"'))
	{
		if (!TakeQuotedString(Rest, Entry.Value))
		{
			return FStatus::Errorf("the value of '%s' has no closing quote", *Entry.Key.Left(80));
		}
		Rest = TrimIniText(Rest);
		if (Rest.IsEmpty() || IsIniComment(Rest))
		{
			Entry.bQuoted = true;
			Entry.Comment = Rest;
			return FStatus::Ok();
		}
	}
	Entry.Value = Text;
	Entry.Comment = FindTrailingComment(Text);
	return FStatus::Ok();
}
}

FStringView ZConstruct::Detail::TakeIniLine(FStringView& Text)
{
	const TCHAR* End = Text.begin();
	while (End != Text.end() && *End != '\n' && *End != '\r')
	{
		++End;
	}
	const auto Length = static_cast<int32>(End - Text.begin());
	const FStringView Line = Text.Left(Length + (Text.RightChop(Length).StartsWith("\r\n") ? 2 : 1));
	Text.RemovePrefix(Line.Len());
	return Line;
}

FStringView ZConstruct::Detail::TrimIniText(FStringView Text)
{
	for (int32 Before = -1; Before != Text.Len();)
	{
		Text.TrimStartAndEndInline();
		Before = Text.Len();
		for (const FStringView Blank : {"\xC2\xA0", "\xEF\xBB\xBF"})
		{
			Text.RemovePrefix(Text.StartsWith(Blank) ? Blank.Len() : 0);
			Text.RemoveSuffix(Text.EndsWith(Blank) ? Blank.Len() : 0);
		}
	}
	return Text;
}

bool ZConstruct::Detail::IsIniComment(FStringView Text)
{
	return Text.StartsWith(';') || Text.StartsWith('#') || Text.StartsWith("//");
}

TResult<FStringView> ZConstruct::Detail::ParseIniHeader(FStringView Text)
{
	const int32 Close = Text.Find("]");
	const FStringView Name = TrimIniText(Text.Left(Close).RightChop(1));
	const FStringView After = TrimIniText(Text.RightChop(Close + 1));
	if (Name.IsEmpty() || !(After.IsEmpty() || IsIniComment(After)))
	{
		return FStatus::Error("expected a section as [Name], alone on its line; the keys under it are ignored");
	}
	return Name;
}

int32 ZConstruct::Detail::CountIniContinuation(FStringView Text)
{
	if (Text.EndsWith("\\\\"))
	{
		return 2;
	}
	return Text.EndsWith(" \\") || Text.EndsWith(",\\") || Text.EndsWith("(\\");
}

FIniEntry::FIniEntry(FStringView InKey, FStringView InValue, EIniOperator InOperator)
	: Key(InKey)
	, Value(InValue)
	, Operator(InOperator)
{
}

TResult<FIniEntry> FIniEntry::Parse(FStringView Text)
{
	FIniEntry Entry;
	Text = TrimIniText(Text);
	if (Text.StartsWith('@') || Text.StartsWith('*'))
	{
		return FStatus::Errorf("the operator '%c' is not supported; use '-' and '+' to replace an element", Text[0]);
	}
	if (!Text.IsEmpty() && FStringView("+.-!").Contains(Text.Left(1)))
	{
		Entry.Operator = static_cast<EIniOperator>(Text[0]);
		Text.RemovePrefix(1);
	}

	const int32 Equals = Text.Find("=");
	const bool bBareClear = Equals == INDEX_NONE && Entry.Operator == EIniOperator::Clear;
	Entry.Key = TrimIniText(bBareClear ? Text.LeftChop(FindTrailingComment(Text).Len()) : Text.Left(Equals));
	if (Entry.Key.IsEmpty())
	{
		return FStatus::Error("expected Key=Value, a [Section], or a comment that starts with ';'");
	}
	if (const int32 Index = Entry.GetIndex(); Index != INDEX_NONE)
	{
		Entry.Key = FString(Entry.GetName()) + FString::Printf("[%d]", Index);
	}
	if (bBareClear)
	{
		Entry.Comment = FindTrailingComment(Text);
	}
	else if (const FStatus Status = ReadIniValue(TrimIniText(Text.RightChop(Equals + 1)), Entry); !Status)
	{
		return Status;
	}
	return Entry;
}

FString FIniEntry::ToString() const
{
	FString Text = FString().AppendChar(static_cast<TCHAR>(Operator)) + Key + '=';
	if (NeedsIniQuotes(Value) || (bQuoted && Value.IsEmpty()))
	{
		AppendQuotedString(Text, Value);
		return Text;
	}
	return Text + Value;
}

FStringView FIniEntry::GetValueWithoutComment() const
{
	return bQuoted || Comment.IsEmpty() ? FStringView(Value) : TrimIniText(FStringView(Value).LeftChop(Comment.Len()));
}

FStringView FIniEntry::GetName() const
{
	return GetIndex() == INDEX_NONE ? FStringView(Key)
									: FStringView(Key).Left(FStringView(Key).FindLast("[")).TrimEnd();
}

int32 FIniEntry::GetIndex() const
{
	const FStringView Text = Key;
	const int32 Open = Text.EndsWith(']') ? Text.FindLast("[") : INDEX_NONE;
	int32 Index = INDEX_NONE;
	return Open > 0 && LexTryParseString(Index, Text.LeftChop(1).RightChop(Open + 1)) && Index >= 0 ? Index
																									: INDEX_NONE;
}

FString FIniEntry::GetPlace() const
{
	return Line > 0 ? FString::Printf("%s:%d", *GetSource(), Line) : GetSource();
}
