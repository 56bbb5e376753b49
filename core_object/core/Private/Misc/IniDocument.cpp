#include "Misc/IniDocument.h"

#include "Misc/FileHelper.h"
#include "Misc/IniSyntax.h"

using namespace ZConstruct::Detail;

namespace
{
FStatus CheckIniLineCount(FStringView Text, FStringView Path)
{
	for (int32 Count = 0; !Text.IsEmpty(); TakeIniLine(Text))
	{
		if (++Count > FIniDocument::MaxLines)
		{
			return FStatus::Errorf("the file has more than %d lines", FIniDocument::MaxLines).WithContext(Path);
		}
	}
	return FStatus::Ok();
}

/** Joins to First the lines that continue it, which it takes from Rest and adds to Line. */
FString JoinContinuedLines(FStringView First, FStringView& Rest, int32& Line)
{
	FString Joined;
	FStringView Part = First;
	while (const int32 Backslashes = CountIniContinuation(Part))
	{
		Joined.Append(Part.LeftChop(Backslashes).TrimEnd()).AppendChar(' ');
		Line += !Rest.IsEmpty();
		Part = TrimIniText(TakeIniLine(Rest));
	}
	return Joined + Part;
}
}

FIniDocument::FIniDocument(FString InText, FStringView SourceName, FTextEncoding InEncoding)
	: Text(MoveTemp(InText))
	, Source(MakeShared<FString>(SourceName))
	, Encoding(InEncoding)
{
	Parse();
}

TResult<FIniDocument> FIniDocument::Load(FStringView Path)
{
	FTextEncoding Found;
	TResult<FString> Contents = FFileHelper::ReadText(Path, MaxFileBytes, &Found);
	if (const FStatus Status = Contents ? CheckIniLineCount(*Contents, Path) : Contents.GetStatus(); !Status)
	{
		return Status;
	}
	return FIniDocument(MoveTemp(*Contents), Path, Found);
}

FStatus FIniDocument::Save(FStringView Path) const
{
	const TArray<uint8> Bytes = Encoding.Encode(Text);
	if (Bytes.Num() > MaxFileBytes)
	{
		return FStatus::Errorf("the file would be larger than the limit of %lld bytes", MaxFileBytes).WithContext(Path);
	}
	const TResult<FString> ReadBack = FTextEncoding::Decode(Bytes, Path);
	const FStatus Status = ReadBack ? CheckIniLineCount(Text, Path) : ReadBack.GetStatus();
	return Status ? FFileHelper::SaveAtomically(Path, Bytes) : Status;
}

void FIniDocument::Parse()
{
	Sections.Reset();
	Problems.Reset();
	bool bUnderBadHeader = false;
	FStringView Rest = Text;
	for (int32 Line = 1; !Rest.IsEmpty(); ++Line)
	{
		const int32 FirstLine = Line;
		const FStringView Content = TrimIniText(TakeIniLine(Rest));
		if (Content.IsEmpty() || IsIniComment(Content))
		{
			continue;
		}
		if (Content.StartsWith('['))
		{
			const TResult<FStringView> Name = ParseIniHeader(Content);
			bUnderBadHeader = !Name;
			Name ? void(Sections.Add({FString(*Name), Line, {}})) : AddProblem(Line, Name.GetError());
			continue;
		}

		TResult<FIniEntry> Entry = FIniEntry::Parse(JoinContinuedLines(Content, Rest, Line));
		if (bUnderBadHeader)
		{
			continue;
		}
		if (!Entry || Sections.IsEmpty())
		{
			AddProblem(FirstLine, Entry ? "this key stands before any [Section]" : *Entry.GetError());
			continue;
		}
		Entry->Source = Source;
		Entry->Line = FirstLine;
		Entry->NumLines = Line - FirstLine + 1;
		Sections.Last().Entries.Add(MoveTemp(*Entry));
	}
}

void FIniDocument::AddProblem(int32 Line, FStringView Cause)
{
	if (Problems.Num() <= MaxProblems)
	{
		Problems.Add(FString::Printf("%s:%d: ", **Source, Line)
			+ (Problems.Num() < MaxProblems ? Cause : "further problems in this file are not listed"));
	}
}
